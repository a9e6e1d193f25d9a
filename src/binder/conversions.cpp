#include "src/binder/conversions.h"

#include <algorithm>

#include "src/binder/calls.h"
#include "src/binder/collections.h"
#include "src/binder/delegates.h"
#include "src/binder/members.h"
#include "src/binder/terms.h"
#include "src/binder/types.h"

namespace interleave::csharp {
namespace {

// The conversions that the language itself defines between two types.
enum class Via : std::uint8_t { none, identity, numeric, wrap, lift, unwrap, tuple, reference };

bool narrows_reference(Context c, const Type* from, const Type* to) {
    Symbols& symbols = c.symbols();
    if (symbols.is_subtype(stripped(to), from)) return true;
    const auto is_open_to_interfaces = [&](const Type* type) {
        return type->kind == TypeKind::parameter || type->is(Category::interface_type) ||
               (type->is(Category::class_type) && (type->definition->modifiers & sealed_modifier) == 0);
    };
    if (from->is(Category::interface_type)) return is_open_to_interfaces(to) || to->kind == TypeKind::array;
    if (to->is(Category::interface_type)) return is_open_to_interfaces(from) || from->kind == TypeKind::array;
    if (is_delegate(from) && is_delegate(to)) return from->definition == to->definition;
    return from->kind == TypeKind::array && to->kind == TypeKind::array && from->rank == to->rank &&
           symbols.is_reference_type(from->arguments[0]) && narrows_reference(c, from->arguments[0], to->arguments[0]);
}

Via standard(Context c, const Type* from, const Type* to, Casting casting) {
    if (same(from, to)) return Via::identity;
    if (is_void(from) || is_void(to) || is_error(from) || is_error(to)) return Via::none;
    const bool is_explicit = casting == Casting::explicitly;
    if ((is_numeric(from) || is_enum(from)) && (is_numeric(to) || is_enum(to))) {
        const bool is_wider = is_numeric(from) && is_numeric(to) && widens(from->special(), to->special());
        return is_explicit || is_wider ? Via::numeric : Via::none;
    }
    if (is_nullable(from) || is_nullable(to)) {
        const Via inner = standard(c, stripped(from), stripped(to), casting);
        if (inner == Via::identity || inner == Via::numeric || inner == Via::tuple) {
            if (!is_nullable(from)) return Via::wrap;
            if (is_nullable(to)) return Via::lift;
            return is_explicit ? Via::unwrap : Via::none;
        }
    }
    if (is_special(from, Special::tuple) && is_special(to, Special::tuple)) {
        const auto fits = [&](const Type* one, const Type* other) { return converts(c, one, other, casting); };
        return std::ranges::equal(tuple_elements(from), tuple_elements(to), fits) ? Via::tuple : Via::none;
    }
    if (c.symbols().is_subtype(stripped(from), to)) return Via::reference;
    return is_explicit && narrows_reference(c, from, to) ? Via::reference : Via::none;
}

bool constant_fits(Context c, const Value& value, const Type* to) {
    if (value.sort != Sort::term || value.term->form != Form::number || !is_integer(value.type)) return false;
    const Special from = value.type->special();
    if (from == Special::character) return false;
    if (is_enum(to)) return value.term->bits == 0;
    if (!is_integer(to) || to->special() == Special::character) return false;
    if (from != Special::int32 && (from != Special::int64 || to->special() != Special::uint64)) return false;
    return image::convert(*number_of(from), *number_in(c, to), true, value.term->bits).fault == image::Fault::none;
}

bool converts_by_standard(Context c, const Value& value, const Type* to) {
    if (value.sort == Sort::null) return accepts_null(c, to);
    return value.type != nullptr &&
           (standard(c, value.type, to, Casting::implicitly) != Via::none || constant_fits(c, value, stripped(to)));
}

struct UserConversion {
    MemberUse use;
    const Type* from = nullptr;
    const Type* to = nullptr;
    bool is_lifted = false;
};

std::vector<UserConversion> declared_conversions(Context c, const Type* from, const Type* to, Casting casting) {
    std::vector<UserConversion> all;
    for (const Type* side : {from, to}) {
        if (side == nullptr || is_numeric(stripped(side)) || side->is(Category::interface_type)) continue;
        for (const Type* owner : lineage(c, stripped(side))) {
            if (owner->kind != TypeKind::named) continue;
            for (const char* name : {"operator implicit", "operator explicit"}) {
                for (const Member* member : c.symbols().members_named(owner->definition, name)) {
                    const Signature signature = c.symbols().signature({member, owner});
                    if (signature.parameters.size() != 1) continue;
                    all.push_back({{member, owner}, signature.parameters[0].type, signature.type});
                }
                if (casting == Casting::implicitly) break;
            }
        }
    }
    return all;
}

std::optional<UserConversion> user_conversion(Context c, const Value& value, const Type* to, Casting casting) {
    const auto inside = [&](const Type* inner, const Type* outer) {
        return standard(c, inner, outer, Casting::implicitly) != Via::none;
    };
    const bool is_explicit = casting == Casting::explicitly;
    // How well each end fits: 0 exactly, 1 by widening, 2 by narrowing, 3 not at all.
    const auto source_fit = [&](const UserConversion& one) {
        if (value.type != nullptr && same(value.type, one.from)) return 0;
        if (converts_by_standard(c, value, one.from)) return 1;
        return is_explicit && value.type != nullptr && inside(one.from, value.type) ? 2 : 3;
    };
    const auto target_fit = [&](const UserConversion& one) {
        if (same(one.to, to)) return 0;
        if (inside(one.to, to)) return 1;
        return is_explicit && inside(stripped(to), one.to) ? 2 : 3;
    };
    const auto is_nearer = [&](const UserConversion& one, const UserConversion& other) {
        if (source_fit(one) != source_fit(other)) return source_fit(one) < source_fit(other);
        if (!same(one.from, other.from)) {
            return source_fit(one) == 1 ? inside(one.from, other.from) : inside(other.from, one.from);
        }
        if (target_fit(one) != target_fit(other)) return target_fit(one) < target_fit(other);
        return target_fit(one) == 1 ? inside(other.to, one.to) : inside(one.to, other.to);
    };
    std::optional<UserConversion> best;
    for (UserConversion one : declared_conversions(c, value.type, to, casting)) {
        if (is_nullable(value.type) && accepts_null(c, to) && !accepts_null(c, one.from)) {
            one.from = c.symbols().nullable(one.from);
            if (!accepts_null(c, one.to)) one.to = c.symbols().nullable(one.to);
            one.is_lifted = true;
        }
        if (source_fit(one) < 3 && target_fit(one) < 3 && (!best || is_nearer(one, *best))) best = one;
    }
    return best;
}

const Term* call_conversion(Context c, const MemberUse& use, const Term* operand) {
    const bool by_address = c.symbols().signature(use.member).parameters[0].modifiers != 0;
    return call_term(c, use, {by_address ? address_of(c, value_of(operand)) : operand});
}

const Term* apply_user(Context c, const Value& value, const UserConversion& conversion, const Type* to) {
    const Term* operand = convert(c, value, conversion.from, Casting::explicitly);
    if (!conversion.is_lifted) return convert(c, call_conversion(c, conversion.use, operand), to, Casting::explicitly);
    Sequence sequence(c);
    operand = sequence.keep(operand);
    const Term* result = call_conversion(c, conversion.use, nullable_value(c, operand));
    return sequence.finish(choose(c, null_test(c, operand), zero(c, to), convert(c, result, to, Casting::explicitly)));
}

const Term* convert_numeric(Context c, const Term* term, const Type* to) {
    const Type* decimal = c.type(Special::decimal);
    if (term->type != decimal && to != decimal) return convert_number(c, term, to);
    // The library's decimal has an operator for each type that has a keyword, but for the native ones.
    const Type* other = term->type == decimal ? to : term->type;
    if (is_enum(other)) other = c.symbols().underlying_of(other);
    if (is_special(other, Special::native_int)) other = c.type(Special::int64);
    if (is_special(other, Special::native_uint)) other = c.type(Special::uint64);
    for (const char* name : {"operator implicit", "operator explicit"}) {
        for (const Member* member : c.symbols().members_named(decimal->definition, name)) {
            const Signature& signature = c.symbols().signature(member);
            if (to == decimal && signature.parameters[0].type == other) {
                return call_term(c, {member, decimal}, {convert_number(c, term, other)});
            }
            if (to != decimal && signature.type == other) {
                return convert_number(c, call_term(c, {member, decimal}, {term}), to);
            }
        }
    }
    return c.fail("converting " + in_ticks(term->type) + " to " + in_ticks(to) + " is not supported");
}

const Term* apply_standard(Context c, const Term* term, const Type* to, Via via, Casting casting) {
    Sequence sequence(c);
    switch (via) {
        case Via::numeric: return convert_numeric(c, term, to);
        case Via::wrap: return nullable_of(c, convert(c, term, stripped(to), casting), to);
        case Via::unwrap: return convert(c, read_member(c, value_of(term), "Value"), to, casting);
        case Via::lift:
            term = sequence.keep(term);
            return sequence.finish(
                choose(c, null_test(c, term), zero(c, to), convert(c, nullable_value(c, term), to, casting)));
        case Via::tuple: {
            term = sequence.keep(term);
            Terms elements;
            for (const Type* element : tuple_elements(to)) {
                elements.push_back(convert(c, tuple_item(c, term, elements.size()), element, casting));
            }
            return sequence.finish(tuple_of(c, to, elements));
        }
        default:
            return term->form == Form::zero && accepts_null(c, term->type) && accepts_null(c, to) ? zero(c, to)
                                                                                                  : cast(c, term, to);
    }
}

bool is_tuple_for(const Value& value, const Type* to) {
    return value.sort == Sort::tuple && tuple_elements(stripped(to)).size() == value.items.size();
}

const Term* convert_each(Context c, const Value& value, const Type* to, Casting casting) {
    const Types elements = value.sort == Sort::tuple ? tuple_elements(stripped(to)) : Types(value.items.size(), to);
    Terms terms;
    for (const Value& item : value.items) terms.push_back(convert(c, item, elements[terms.size()], casting));
    if (value.sort == Sort::branches) return value.build(to, terms);
    const Term* tuple = tuple_of(c, stripped(to), terms);
    return is_nullable(to) ? nullable_of(c, tuple, to) : tuple;
}

const Term* refuse_conversion(Context c, const Value& value, const Type* to) {
    const bool cast_helps = value.type != nullptr && converts(c, value, to, Casting::explicitly);
    return c.fail(describe(value) + " can't be converted to " + in_ticks(to) + (cast_helps ? " without a cast" : ""));
}

}  // namespace

bool converts(Context c, const Value& value, const Type* to, Casting casting) {
    if (value.is_error()) return true;
    if (is_void(to) || is_error(to)) return false;
    if (is_tuple_for(value, to)) {
        const auto fits = [&](const Value& item, const Type* element) { return converts(c, item, element, casting); };
        return std::ranges::equal(value.items, tuple_elements(stripped(to)), fits);
    }
    switch (value.sort) {
        case Sort::untyped: return true;
        case Sort::lambda:
        case Sort::methods: return converts_to_delegate(c, value, to);
        case Sort::collection: return converts_to_collection(c, value, to);
        case Sort::branches:
            if (value.type != nullptr && converts(c, value.type, to, casting)) return true;
            return std::ranges::all_of(value.items, [&](const Value& item) { return converts(c, item, to, casting); });
        case Sort::term:
        case Sort::tuple:
        case Sort::null:
            if (converts_by_standard(c, value, to)) return true;
            if (value.type != nullptr && standard(c, value.type, to, casting) != Via::none) return true;
            return user_conversion(c, value, to, casting).has_value();
        default: return false;
    }
}

bool converts(Context c, const Type* from, const Type* to, Casting casting) {
    return standard(c, from, to, casting) != Via::none || user_conversion(c, any_of_type(c, from), to, casting);
}

const Term* convert(Context outer, const Value& value, const Type* to, Casting casting) {
    const Context c = outer.at(value.place);
    if (is_error(c.checked(to)) || value.is_error()) return c.failed();
    if (is_tuple_for(value, to)) return convert_each(c, value, to, casting);
    switch (value.sort) {
        case Sort::untyped: return value.build(to, {});
        case Sort::lambda:
        case Sort::methods: return convert_to_delegate(c, value, to);
        case Sort::collection: return convert_to_collection(c, value, to);
        case Sort::branches:
            if (value.type == nullptr || !converts(c, value.type, to, casting)) {
                return convert_each(c, value, to, casting);
            }
            return convert(c, natural(c, value), to, casting);
        case Sort::tuple:
            return value.type != nullptr ? convert(c, natural(c, value), to, casting) : refuse_conversion(c, value, to);
        case Sort::null:
            if (accepts_null(c, to)) return zero(c, to);
            break;
        case Sort::term:
            if (value.term->is_address) return c.fail("a `ref` can't be used here");
            if (const Via via = standard(c, value.type, to, Casting::implicitly); via != Via::none) {
                return apply_standard(c, value.term, to, via, Casting::implicitly);
            }
            if (constant_fits(c, value, stripped(to)))
                return convert(c, convert_number(c, value.term, stripped(to)), to);
            if (const Via via = standard(c, value.type, to, casting); via != Via::none) {
                return apply_standard(c, value.term, to, via, casting);
            }
            break;
        default: return refuse_conversion(c, value, to);
    }
    const std::optional<UserConversion> conversion = user_conversion(c, value, to, casting);
    return conversion ? apply_user(c, value, *conversion, to) : refuse_conversion(c, value, to);
}

const Term* convert(Context c, const Term* term, const Type* to, Casting casting) {
    return convert(c, value_of(term), to, casting);
}

const Term* natural(Context outer, const Value& value) {
    const Context c = outer.at(value.place);
    if (value.sort == Sort::term) return value.term;
    if (value.is_error()) return c.failed();
    if (value.sort == Sort::lambda || value.sort == Sort::methods) {
        const Type* own = natural_delegate(c, value);
        return convert_to_delegate(c, value, own != nullptr ? own : c.symbols().library("System.Delegate"));
    }
    if (value.type == nullptr || (value.sort != Sort::branches && value.sort != Sort::tuple)) {
        return c.fail(describe(value) + " has no type of its own, and nothing here gives it one");
    }
    return convert_each(c, value, value.type, Casting::implicitly);
}

Value any_of_type(Context c, const Type* type, Modifiers passing) {
    Value value = place_value(&c.session->terms.emplace_back(Term{Form::error, type, c.place}));
    value.passing = passing;
    return value;
}

std::string describe(const Value& value) {
    switch (value.sort) {
        case Sort::type: return "the type " + in_ticks(value.type);
        case Sort::space: return "the namespace " + in_ticks(value.space);
        case Sort::methods: return "the method " + in_ticks(value.name);
        case Sort::null: return "`null`";
        case Sort::lambda: return "a lambda";
        case Sort::collection: return "a collection expression";
        case Sort::declaration: return "a declaration";
        default: return value.type != nullptr ? in_ticks(value.type) : "this expression";
    }
}

}  // namespace interleave::csharp
