#include "src/binder/patterns.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "src/binder/assignments.h"
#include "src/binder/calls.h"
#include "src/binder/conversions.h"
#include "src/binder/expressions.h"
#include "src/binder/indexing.h"
#include "src/binder/members.h"
#include "src/binder/names.h"
#include "src/binder/operators.h"
#include "src/binder/types.h"

namespace interleave::csharp {
namespace {

const Node* optional_part(const Node& node, std::size_t index) {
    return index < node.parts.size() ? node.parts[index] : nullptr;
}

// Tests that the term is a non-null `type`, and changes it to one that gives it as such.
const Term* narrow(Context c, const Term*& term, const Type* type) {
    if (is_error(type) || is_error(term->type)) return term = c.failed();
    if (c.symbols().is_subtype(stripped(term->type), type)) {
        const bool is_never_null = c.symbols().is_value_type(term->type) && !is_nullable(term->type);
        const Term* test = is_never_null ? truth(c, true) : negation(c, null_test(c, term));
        term = cast(c, nullable_value(c, term), type);
        return test;
    }
    const Term* test = type_test(c, term, type);
    term = cast(c, c.symbols().is_reference_type(term->type) ? term : cast(c, term, c.type(Special::object)), type);
    return test;
}

// Always true.
const Term* designate(Context c, const Term* value, const Node* designation) {
    if (designation == nullptr || designation->text == "_") return truth(c, true);
    Sequence sequence(c);
    if (designation->kind == Kind::list) {
        Terms parts = take_apart(c, value, designation->parts.size(), sequence);
        parts.resize(designation->parts.size(), c.failed());
        for (std::size_t i = 0; i < parts.size(); ++i) sequence.add(designate(c, parts[i], designation->parts[i]));
    } else {
        sequence.add(initialize(c, c.at(*designation).declare(designation->text, value->type), value));
    }
    return sequence.finish(truth(c, true));
}

bool is_not_a_number(const Term* term) {
    const bool is_real = is_special(term->type, Special::float32) || is_special(term->type, Special::float64);
    return is_real && term->form == Form::number && std::isnan(std::bit_cast<double>(term->bits));
}

}  // namespace

const Term* Matcher::with_parts(Context c, const std::string& path, const std::function<Terms(Sequence&)>& read_parts,
                                const std::function<const Term*(std::vector<Subject>&)>& rest) {
    // Each use reads through terms of its own, into temporaries that all of them share.
    Sequence reading(c);
    const Terms values = read_parts(reading);
    Part& part = parts_[path];
    if (part.is_read == nullptr) part.is_read = sequence_.temporary(c.type(Special::boolean));
    std::vector<Subject> subjects;
    for (const Term* value : values) {
        if (part.values.size() == subjects.size()) part.values.push_back(sequence_.temporary(value->type));
        reading.add(store(c, part.values[subjects.size()], value));
        subjects.push_back({part.values[subjects.size()], path + "#" + std::to_string(subjects.size())});
    }
    reading.add(store(c, part.is_read, truth(c, true)));
    Sequence sequence(c);
    sequence.add(when(c, negation(c, part.is_read), reading.finish()));
    return sequence.finish(rest(subjects));
}

const Term* Matcher::match_constant(Context c, Subject& subject, std::string_view symbol, const Value& constant) {
    if (constant.is_error() || is_error(subject.term->type)) return c.failed();
    const Type* own = stripped(subject.term->type);
    if (constant.sort == Sort::null ||
        (constant.sort == Sort::term && constant.term->form == Form::zero && accepts_null(c, constant.type))) {
        last_constant_ = zero(c, c.type(Special::object));
        return null_test(c, subject.term);
    }
    const bool is_simple = number_in(c, own) || is_special(own, Special::string) || is_special(own, Special::decimal);
    const Term* value = is_simple ? convert(c, constant, own) : natural(c, constant);
    if (value->form == Form::error) return value;
    if (!is_constant(value) && !is_special(value->type, Special::decimal))
        return c.fail("a pattern needs a constant or a type");
    last_constant_ = value;
    const Term* has_type = narrow(c, subject.term, value->type);
    if (is_not_a_number(value))
        return both(c, has_type, compute(c, image::Operator::not_equal, subject.term, subject.term));
    return both(c, has_type, operate(c, symbol, value_of(subject.term), value_of(value)));
}

const Term* Matcher::match_member(Context c, Subject subject, const Node& name,
                                  const std::function<const Term*(Subject)>& rest) {
    const auto read_from = [&](Subject owner) {
        const Term* is_there = narrow(c, owner.term, stripped(owner.term->type));
        const Term* value = natural(c, read(c, access(c.at(name), value_of(owner.term), name.text)));
        return both(
            c, is_there,
            with_parts(
                c, owner.path + "." + std::string(name.text) + ":" + name_of(value->type),
                [&](Sequence&) { return Terms{value}; }, [&](std::vector<Subject>& parts) { return rest(parts[0]); }));
    };
    return name.kind == Kind::member ? match_member(c, subject, *name.parts[0], read_from) : read_from(subject);
}

const Term* Matcher::match_recursive(Context c, Subject& subject, const Node& pattern) {
    const Term* test = narrow(
        c, subject.term, pattern.parts[0] != nullptr ? c.type_named(*pattern.parts[0]) : stripped(subject.term->type));
    if (const Node* positions = optional_part(pattern, 1)) {
        const std::size_t count = positions->parts.size();
        const auto read_parts = [&](Sequence& reading) {
            Terms parts = take_apart(c, subject.term, count, reading);
            parts.resize(count, c.failed());
            return parts;
        };
        const auto match_parts = [&](std::vector<Subject>& parts) {
            const Term* all = truth(c, true);
            for (std::size_t i = 0; i < count; ++i) {
                const Node* part = positions->parts[i];
                all = both(c, all, match(c, parts[i], part->kind == Kind::argument ? *part->parts[0] : *part));
            }
            return all;
        };
        test = both(c, test,
                    with_parts(c, subject.path + "(" + name_of(subject.term->type) + std::to_string(count), read_parts,
                               match_parts));
    }
    if (const Node* members = optional_part(pattern, 2)) {
        for (const Node* member : members->parts) {
            test = both(c, test, match_member(c, subject, *member->parts[0], [&](Subject part) {
                            return match(c, part, *member->parts[1]);
                        }));
        }
    }
    return both(c, test, designate(c, subject.term, optional_part(pattern, 3)));
}

const Term* Matcher::match_list(Context c, Subject& subject, const Node& pattern) {
    const Term* is_there = narrow(c, subject.term, stripped(subject.term->type));
    const std::vector<const Node*>& items = pattern.parts[0]->parts;
    const auto count = static_cast<int>(items.size());
    const auto slice = static_cast<int>(std::ranges::find(items, Kind::slice_pattern, &Node::kind) - items.begin());
    const Value list = value_of(subject.term);
    const auto match_items = [&](std::vector<Subject>& length) {
        const auto from_end = [&](int offset) {
            return value_of(compute(c, image::Operator::subtract, length[0].term, integer(c, offset)));
        };
        const Term* test = slice == count
                               ? compute(c, image::Operator::equal, length[0].term, integer(c, count))
                               : compute(c, image::Operator::greater_or_equal, length[0].term, integer(c, count - 1));
        for (int i = 0; i < count; ++i) {
            const Node* item =
                i == slice ? optional_part(*items[static_cast<std::size_t>(i)], 0) : items[static_cast<std::size_t>(i)];
            if (item == nullptr || (item->kind == Kind::name && item->text == "_")) continue;
            Value index = i <= slice ? value_of(integer(c, i)) : from_end(count - i);
            std::string path = subject.path + "[" + name_of(list.type) + std::to_string(i <= slice ? i : i - count);
            if (i == slice) {
                index = value_of(range_of(c, index, from_end(count - i - 1)));
                path += ".." + std::to_string(count);
            }
            test = both(c, test,
                        with_parts(
                            c, path, [&](Sequence&) { return Terms{read(c, index_into(c, list, {index})).term}; },
                            [&](std::vector<Subject>& parts) { return match(c, parts[0], *item); }));
        }
        return test;
    };
    const Term* test =
        with_parts(c, subject.path + "[]", [&](Sequence&) { return Terms{length_of(c, list)}; }, match_items);
    return both(c, both(c, is_there, test), designate(c, subject.term, optional_part(pattern, 1)));
}

const Term* Matcher::match(Context outer, Subject& subject, const Node& pattern) {
    const Context c = outer.at(pattern);
    Subject untouched = subject;
    switch (pattern.kind) {
        case Kind::type_pattern: {
            const Type* type = declared_type(c, *pattern.parts[0]);
            const Term* test = type != nullptr ? narrow(c, subject.term, stripped(type)) : truth(c, true);
            return both(c, test, designate(c, subject.term, optional_part(pattern, 1)));
        }
        case Kind::recursive_pattern: return match_recursive(c, subject, pattern);
        case Kind::list_pattern: return match_list(c, subject, pattern);
        case Kind::relational_pattern:
            return match_constant(c, subject, pattern.text, bind_value(c, *pattern.parts[0]));
        case Kind::not_pattern: return negation(c, match(c, untouched, *pattern.parts[0]));
        case Kind::and_pattern: {
            const Term* first = match(c, subject, *pattern.parts[0]);
            return both(c, first, match(c, subject, *pattern.parts[1]));
        }
        case Kind::or_pattern: {
            Subject other = subject;
            const Term* first = match(c, untouched, *pattern.parts[0]);
            const Term* second = match(c, other, *pattern.parts[1]);
            if (same(untouched.term->type, other.term->type)) subject = other;
            return either(c, first, second);
        }
        default: break;
    }
    if (pattern.kind == Kind::name && pattern.text == "_") return truth(c, true);
    const Value value = bind_any(c, pattern);
    if (value.sort == Sort::type) return narrow(c, subject.term, stripped(value.type));
    if (pattern.kind == Kind::name && !(value.sort == Sort::term && is_constant(value.term))) {
        // A property that is named as a type does not hide it here.
        if (const Type* type = c.symbols().find(pattern.text, {}, c.around()).type)
            return narrow(c, subject.term, type);
    }
    return match_constant(c, subject, "==", read(c, value));
}

const Term* bind_is(Context c, const Node& node) {
    const Term* operand = bind_term(c, *node.parts[0]);
    if (is_void(operand->type)) operand = c.fail("this gives no value to test");
    Sequence sequence(c);
    Matcher matcher(sequence, operand);
    return sequence.finish(matcher.test(c, *node.parts[1]));
}

}  // namespace interleave::csharp
