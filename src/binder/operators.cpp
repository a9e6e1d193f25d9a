#include "src/binder/operators.h"

#include <algorithm>
#include <limits>

#include "src/binder/arguments.h"
#include "src/binder/assignments.h"
#include "src/binder/calls.h"
#include "src/binder/conversions.h"
#include "src/binder/expressions.h"
#include "src/binder/literals.h"
#include "src/binder/members.h"
#include "src/binder/terms.h"
#include "src/binder/types.h"

namespace interleave::csharp {
namespace {

using image::Operator;

Operator binary_operator(std::string_view symbol) {
    // In the order of Operator.
    constexpr std::string_view symbols[] = {"+",  "-",   "*",  "/",  "%", "&",  "|", "^", "<<",
                                            ">>", ">>>", "==", "!=", "<", "<=", ">", ">="};
    return static_cast<Operator>(std::ranges::find(symbols, symbol) - std::begin(symbols));
}

bool is_equality(Operator op) {
    return op == Operator::equal || op == Operator::not_equal;
}
bool is_comparison(Operator op) {
    return op >= Operator::equal && op <= Operator::greater_or_equal;
}
bool is_shift(Operator op) {
    return op >= Operator::shift_left && op <= Operator::shift_right_unsigned;
}
bool is_bitwise(Operator op) {
    return op >= Operator::bit_and && op <= Operator::bit_xor;
}
bool may_be_absent(const Value& value) {
    return value.sort == Sort::null || is_nullable(value.type);
}

const Term* as_asked(Context c, Operator op, const Term* are_equal) {
    return op == Operator::equal ? are_equal : negation(c, are_equal);
}

// Applies `plain` to the operands, each of its type or of that made nullable. `symbol` says what null gives.
const Term* lift(Context c, std::string_view symbol, const Values& operands, const Types& types,
                 const std::function<const Term*(const Terms&)>& plain) {
    const bool is_lifted = std::ranges::any_of(operands, may_be_absent);
    Sequence sequence(c);
    Terms values;
    Terms absences;
    for (const Value& operand : operands) {
        const Type* type = types[values.size()];
        const Term* term = convert(c, operand, may_be_absent(operand) ? c.symbols().nullable(type) : type);
        if (is_lifted) term = sequence.keep(term);
        values.push_back(nullable_value(c, term));
        absences.push_back(may_be_absent(operand) ? null_test(c, term) : truth(c, false));
    }
    const Term* result = plain(values);
    if (!is_lifted) return result;
    const Term* any_absent = operands.size() == 1 ? absences[0] : either(c, absences[0], absences[1]);
    const Operator op = binary_operator(symbol);
    if (operands.size() == 2 && is_comparison(op)) {
        const Term* otherwise = is_equality(op) ? compute(c, op, absences[0], absences[1]) : truth(c, false);
        return sequence.finish(choose(c, any_absent, otherwise, result));
    }
    const Type* type = is_nullable(result->type) ? result->type : c.symbols().nullable(result->type);
    const Term* otherwise = zero(c, type);
    if (is_special(result->type, Special::boolean) && operands.size() == 2 && (symbol == "&" || symbol == "|")) {
        // One false decides an `&`, and one true an `|`.
        const Term* decisive = truth(c, symbol == "|");
        for (std::size_t i = 0; i < 2; ++i) {
            const Term* decides = both(c, negation(c, absences[i]), compute(c, Operator::equal, values[i], decisive));
            otherwise = choose(c, decides, nullable_of(c, decisive, type), otherwise);
        }
    }
    return sequence.finish(choose(c, any_absent, otherwise, convert(c, result, type)));
}

std::vector<Candidate> operators_of(Context c, std::string_view symbol, const Values& operands) {
    std::vector<Candidate> all;
    for (const Value& operand : operands) {
        if (operand.type == nullptr || number_in(c, stripped(operand.type))) continue;
        const std::string name = "operator " + std::string(symbol);
        std::vector<Candidate> found;
        if (c.overflow == Overflow::checked) {
            found = find_members(c, stripped(operand.type), "operator checked " + std::string(symbol)).overloads;
        }
        if (found.empty()) found = find_members(c, stripped(operand.type), name).overloads;
        for (const Candidate& candidate : found) {
            const auto is_known = [&](const Candidate& other) { return other.use == candidate.use; };
            if (candidate.use.member->is_static() && std::ranges::none_of(all, is_known))
                all.push_back({candidate.use});
        }
    }
    return all;
}

const Term* call_operator(Context c, const Match& match, const Values& operands) {
    Sequence sequence(c);
    Term* term = call_term(c, match.candidate.use, arrange(c, match, operands, sequence));
    if (match.candidate.use.member->is_virtual()) {
        term->operand_type =
            operands.front().type->kind == TypeKind::parameter ? operands.front().type : operands.back().type;
    }
    return sequence.finish(term);
}

// The first of C#'s own operand types that all of these convert to.
const Type* promoted(Context c, const Values& operands, bool integers_only) {
    using enum Special;
    for (const Special special : {int32, uint32, native_int, native_uint, int64, uint64, float32, float64}) {
        if (integers_only && special == float32) break;
        const bool is_native = special == native_int || special == native_uint;
        const auto has_it = [&](const Value& one) {
            return one.type != nullptr && is_special(stripped(one.type), special);
        };
        if (is_native && std::ranges::none_of(operands, has_it)) continue;
        const Type* type = c.type(special);
        const auto fits = [&](const Value& one) {
            return converts(c, one, may_be_absent(one) ? c.symbols().nullable(type) : type);
        };
        if (!std::ranges::all_of(operands, fits)) continue;
        // A ulong and a signed number have no type in common.
        const auto is_whole = [](const Value& one) { return one.type != nullptr && is_integer(stripped(one.type)); };
        return special == float32 && std::ranges::all_of(operands, is_whole) ? nullptr : type;
    }
    return nullptr;
}

bool all_fit(Context c, const Values& operands, const Types& types) {
    return std::ranges::equal(operands, types, [&](const Value& operand, const Type* type) {
        return converts(c, operand, may_be_absent(operand) ? c.symbols().nullable(type) : type);
    });
}

const Term* operate_on_enum(Context c, std::string_view symbol, const Values& operands) {
    const Operator op = binary_operator(symbol);
    const bool is_left = operands[0].type != nullptr && is_enum(stripped(operands[0].type));
    const Type* type = stripped(operands[is_left ? 0 : 1].type);
    const Type* underlying = c.symbols().underlying_of(type);
    Types types{type, type};
    const Type* result = op == Operator::subtract ? underlying : type;
    const bool is_offset =
        op == Operator::add ||
        (op == Operator::subtract && is_left && !(operands[1].type != nullptr && is_enum(stripped(operands[1].type))));
    if (is_offset) {
        types[is_left ? 1 : 0] = underlying;
        result = type;
    } else if (!is_comparison(op) && !is_bitwise(op) && op != Operator::subtract) {
        return nullptr;
    }
    if (!all_fit(c, operands, types)) return nullptr;
    return lift(c, symbol, operands, types, [&](const Terms& terms) {
        const Term* plain = operate(c, symbol, value_of(convert_number(c, terms[0], underlying)),
                                    value_of(convert_number(c, terms[1], underlying)));
        return is_comparison(op) ? plain : convert_number(c, plain, result);
    });
}

const Term* operate_on_numbers(Context c, std::string_view symbol, const Values& operands) {
    const Operator op = binary_operator(symbol);
    const Type* boolean = c.type(Special::boolean);
    const Type* type = promoted(c, is_shift(op) ? Values{operands[0]} : operands, is_shift(op) || is_bitwise(op));
    if (type == nullptr && (is_bitwise(op) || is_equality(op))) type = boolean;
    const Types types{type, is_shift(op) ? c.type(Special::int32) : type};
    if (type == nullptr || !all_fit(c, operands, types)) return nullptr;
    return lift(c, symbol, operands, types, [&](const Terms& terms) { return compute(c, op, terms[0], terms[1]); });
}

Values elements_of(Context c, const Value& tuple, Sequence& sequence) {
    Values elements;
    if (tuple.sort == Sort::tuple) {
        for (const Value& item : tuple.items) {
            elements.push_back(item.type != nullptr ? value_of(sequence.keep(natural(c, item))) : item);
        }
        return elements;
    }
    const Term* whole = sequence.keep(natural(c, tuple));
    for (std::size_t i = 0; i < tuple.type->arguments.size(); ++i)
        elements.push_back(value_of(tuple_item(c, whole, i)));
    return elements;
}

const Term* compare_tuples(Context c, std::string_view symbol, const Values& operands) {
    if (std::ranges::any_of(operands, may_be_absent)) {
        if (operands[0].type == nullptr || operands[1].type == nullptr) return nullptr;
        return lift(c, symbol, operands, {stripped(operands[0].type), stripped(operands[1].type)},
                    [&](const Terms& terms) { return operate(c, symbol, value_of(terms[0]), value_of(terms[1])); });
    }
    Sequence sequence(c);
    const Values left = elements_of(c, operands[0], sequence);
    const Values right = elements_of(c, operands[1], sequence);
    if (left.size() != right.size()) return nullptr;
    const Term* result = truth(c, symbol == "==");
    for (std::size_t i = 0; i < left.size(); ++i) {
        const Term* one = as_test(c, value_of(operate(c, symbol, left[i], right[i])));
        result = symbol == "==" ? both(c, result, one) : either(c, result, one);
    }
    return sequence.finish(result);
}

const Term* compare_references(Context c, Operator op, const Value& left, const Value& right) {
    if (left.type == nullptr || right.type == nullptr || !c.symbols().is_reference_type(left.type) ||
        !c.symbols().is_reference_type(right.type) || !converts(c, left.type, right.type, Casting::explicitly)) {
        return nullptr;
    }
    const Term* first = natural(c, left);
    return as_asked(c, op, make(c, Form::same, c.type(Special::boolean), {first, natural(c, right)}));
}

// Against `null`, where no operator of the user's has a say.
const Term* compare_with_null(Context c, Operator op, const Value& other) {
    if (other.sort == Sort::null) return as_asked(c, op, truth(c, true));
    if (other.type == nullptr || is_void(other.type)) return nullptr;
    if (!is_nullable(other.type) && !is_special(other.type, Special::string) && !is_delegate(other.type)) {
        if (c.symbols().is_value_type(other.type) || !operators_of(c, "==", {other}).empty()) return nullptr;
    }
    return as_asked(c, op, null_test(c, natural(c, other)));
}

const Term* combine_delegates(Context c, Operator op, const Value& left, const Value& right) {
    const Type* type = is_delegate(left.type) ? left.type : right.type;
    const Values both_sides{value_of(convert(c, left, type)), value_of(convert(c, right, type))};
    if (is_equality(op)) return declared_operator(c, op == Operator::equal ? "==" : "!=", both_sides);
    if (op != Operator::add && op != Operator::subtract) return nullptr;
    return cast(c, call_library(c, "System.Delegate", op == Operator::add ? "Combine" : "Remove", both_sides), type);
}

const Term* try_operate(Context c, std::string_view symbol, const Value& left, const Value& right) {
    const Operator op = binary_operator(symbol);
    const Values operands{left, right};
    const auto any = [&](auto test) { return test(left) || test(right); };
    const auto is_text = [](const Value& one) { return is_special(one.type, Special::string); };
    const auto is_tuple = [](const Value& one) {
        return one.sort == Sort::tuple || (one.type != nullptr && is_special(stripped(one.type), Special::tuple));
    };
    if (is_equality(op) && (left.sort == Sort::null || right.sort == Sort::null)) {
        if (const Term* test = compare_with_null(c, op, left.sort == Sort::null ? right : left)) return test;
    }
    if (is_equality(op) && is_text(left) && is_text(right) && left.sort == Sort::term && right.sort == Sort::term &&
        left.term->form == Form::string && right.term->form == Form::string) {
        return as_asked(c, op, truth(c, left.term->text == right.term->text));
    }
    if (const Term* declared = declared_operator(c, symbol, operands)) return declared;
    if (op == Operator::add && any(is_text)) return concatenate(c, left, right);
    if (is_equality(op) && is_tuple(left) && is_tuple(right)) return compare_tuples(c, symbol, operands);
    if (any([](const Value& one) { return one.type != nullptr && is_enum(stripped(one.type)); })) {
        return operate_on_enum(c, symbol, operands);
    }
    if (is_equality(op)) {
        if (const Term* test = compare_references(c, op, left, right)) return test;
    }
    if (any([](const Value& one) { return is_delegate(one.type); })) return combine_delegates(c, op, left, right);
    return operate_on_numbers(c, symbol, operands);
}

const Term* bind_logical(Context c, std::string_view symbol, const Value& left, const Value& right) {
    const Type* boolean = c.type(Special::boolean);
    if (left.type != nullptr && !converts(c, left, boolean) && !operators_of(c, "true", {left}).empty()) {
        Sequence sequence(c);
        const Value first = value_of(sequence.keep(natural(c, left)));
        const Term* decides = declared_operator(c, symbol == "||" ? "true" : "false", {first});
        const Term* whole = operate(c, symbol.substr(1), first, right);
        if (decides != nullptr) return sequence.finish(choose(c, decides, convert(c, first, whole->type), whole));
    }
    const Term* first = convert(c, left, boolean);
    const Term* second = convert(c, right, boolean);
    return symbol == "&&" ? both(c, first, second) : either(c, first, second);
}

// These two are the only negative constants whose magnitudes don't fit their types.
const Term* least_integer(Context c, const Node& operand, const Value& value) {
    if (operand.kind != Kind::number_literal || operand.text.find_first_of("uUxXbB") != std::string_view::npos)
        return nullptr;
    if (is_special(value.type, Special::uint32) && value.term->bits == std::uint64_t{1} << 31) {
        return integer(c, std::numeric_limits<std::int32_t>::min());
    }
    const bool is_least = is_special(value.type, Special::uint64) && value.term->bits == std::uint64_t{1} << 63;
    return is_least ? integer(c, std::numeric_limits<std::int64_t>::min(), Special::int64) : nullptr;
}

const Term* unary_on_numbers(Context c, std::string_view symbol, const Value& operand) {
    const Type* type = symbol == "!" ? c.type(Special::boolean) : promoted(c, {operand}, symbol == "~");
    if (symbol == "~" && is_enum(stripped(operand.type))) type = stripped(operand.type);
    if (symbol == "-" && is_special(type, Special::uint32)) type = c.type(Special::int64);
    if (type == nullptr || (symbol == "-" && is_special(type, Special::uint64)) || !all_fit(c, {operand}, {type}))
        return nullptr;
    return lift(c, symbol, {operand}, {type}, [&](const Terms& terms) {
        if (symbol == "+") return terms[0];
        if (symbol == "~") return compute(c, Operator::complement, terms[0]);
        return compute(c, symbol == "-" ? Operator::negate : Operator::logical_not, terms[0]);
    });
}

}  // namespace

const Term* declared_operator(Context c, std::string_view symbol, const Values& operands) {
    const Overloads overloads{operators_of(c, symbol, operands)};
    if (overloads.candidates.empty()) return nullptr;
    if (const std::optional<Match> match = resolve(c, overloads, operands).match)
        return call_operator(c, *match, operands);
    if (std::ranges::none_of(operands, may_be_absent)) return nullptr;
    Values present;
    for (const Value& operand : operands) {
        const Type* type = operand.sort == Sort::null ? overloads.candidates.front().use.owner : operand.type;
        present.push_back(may_be_absent(operand) ? any_of_type(c, stripped(type)) : operand);
    }
    const std::optional<Match> match = resolve(c, overloads, present).match;
    if (!match || std::ranges::any_of(match->targets, [&](const Type* type) { return accepts_null(c, type); }))
        return nullptr;
    return lift(c, symbol, operands, match->targets, [&](const Terms& terms) {
        std::ranges::transform(terms, present.begin(), value_of);
        return call_operator(c, *match, present);
    });
}

const Term* operate(Context c, std::string_view symbol, const Value& left, const Value& right) {
    if (left.is_error() || right.is_error()) return c.failed();
    if (left.sort == Sort::untyped && right.type != nullptr)
        return operate(c, symbol, value_of(convert(c, left, right.type)), right);
    if (right.sort == Sort::untyped && left.type != nullptr)
        return operate(c, symbol, left, value_of(convert(c, right, left.type)));
    if (const Term* result = try_operate(c, symbol, left, right)) return result;
    return c.fail(in_ticks(symbol) + " can't be used on " + describe(left) + " and " + describe(right));
}

const Term* coalesce(Context c, const Term* left, const Value& right) {
    if (is_error(left->type) || right.is_error()) return c.failed();
    const Type* type = converts(c, right, stripped(left->type)) ? stripped(left->type) : left->type;
    if (!converts(c, right, type)) type = right.type;
    const bool is_never_null =
        is_void(left->type) || (c.symbols().is_value_type(left->type) && !is_nullable(left->type));
    if (type == nullptr || is_never_null)
        return c.fail("`??` can't be used on " + in_ticks(left->type) + " and " + describe(right));
    Sequence sequence(c);
    left = sequence.keep(left);
    const Term* otherwise = convert(c, right, type);
    return sequence.finish(choose(c, null_test(c, left), otherwise, convert(c, nullable_value(c, left), type)));
}

const Term* bind_binary(Context c, const Node& node) {
    const Value left = bind_value(c, *node.parts[0]);
    const Value right = bind_value(c, *node.parts[1]);
    if (node.text == "??") return left.sort == Sort::null ? natural(c, right) : coalesce(c, natural(c, left), right);
    if (node.text == "&&" || node.text == "||") return bind_logical(c, node.text, left, right);
    return operate(c, node.text, left, right);
}

const Term* bind_unary(Context c, const Node& node) {
    if (node.text == "++" || node.text == "--") return bind_increment(c, node);
    const Value operand = bind_value(c, *node.parts[0]);
    if (operand.is_error()) return c.failed();
    if (node.text == "^")
        return call_constructor(c, c.symbols().library("System.Index"), {operand, value_of(truth(c, true))});
    const Term* result = node.text == "-" ? least_integer(c, *node.parts[0], operand) : nullptr;
    if (result == nullptr) result = declared_operator(c, node.text, {operand});
    if (result == nullptr && operand.type != nullptr) result = unary_on_numbers(c, node.text, operand);
    return result != nullptr ? result : c.fail(in_ticks(node.text) + " can't be used on " + describe(operand));
}

}  // namespace interleave::csharp
