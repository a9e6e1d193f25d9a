#include "src/binder/indexing.h"

#include "src/binder/arguments.h"
#include "src/binder/calls.h"
#include "src/binder/conversions.h"
#include "src/binder/expressions.h"
#include "src/binder/members.h"
#include "src/binder/terms.h"
#include "src/binder/types.h"

namespace interleave::csharp {
namespace {

// The target's own term must run first, so the temporaries are those of the block around.
std::pair<Value, Value> first_use_and_later(Context c, const Value& target) {
    const Term* kept = held_by(c, c.declare("", target.type));
    Value first = value_of(make(c, Form::assign, target.type, {kept, target.term}));
    if (target.is_place && c.symbols().is_value_type(target.type)) return {target, target};
    return {first, value_of(kept)};
}

Value index_from_end(Context c, const Value& target, const Value& index) {
    const auto [first, later] = first_use_and_later(c, target);
    const Term* offset = call_method(c, value_of(natural(c, index)), "GetOffset", {value_of(length_of(c, later))});
    return index_into(c, first, {value_of(offset)});
}

const Term* slice(Context c, const Value& target, const Value& range) {
    if (target.type->kind == TypeKind::array) return call_library(c, "Interleave.Slices", "Of", {target, range});
    Sequence sequence(c);
    const Value whole = value_of(sequence.keep(target.term));
    const Term* part = sequence.keep(
        call_method(c, value_of(natural(c, range)), "GetOffsetAndLength", {value_of(length_of(c, whole))}));
    return sequence.finish(call_method(c, whole, is_special(target.type, Special::string) ? "Substring" : "Slice",
                                       {value_of(tuple_item(c, part, 0)), value_of(tuple_item(c, part, 1))}));
}

Value array_element(Context c, const Value& array, const Values& indexes) {
    if (indexes.size() != static_cast<std::size_t>(array.type->rank)) {
        return value_of(
            c.fail(in_ticks(array.type) + " takes " + std::to_string(array.type->rank) + " between its brackets"));
    }
    Terms parts{array.term};
    for (const Value& index : indexes) parts.push_back(as_index(c, index));
    return place_value(make(c, Form::element, array.type->arguments[0], parts));
}

}  // namespace

Value bind_index(Context c, const Node& node) {
    Value target = bind_value(c, *node.parts[0]);
    if (target.sort != Sort::term) target = value_of(natural(c, target));
    return index_into(c, target, bind_arguments(c, std::span(node.parts).subspan(1)));
}

Value index_into(Context c, const Value& target, const Values& arguments) {
    if (target.is_error()) return target;
    const bool is_array = target.type->kind == TypeKind::array;
    const Overloads overloads{is_array ? std::vector<Candidate>() : find_members(c, target.type, "this[]").overloads};
    if (const std::optional<Match> match = resolve(c, overloads, arguments).match) {
        Sequence sequence(c);
        Terms terms = arrange(c, *match, arguments, sequence);
        terms.front() = sequence.finish(terms.front());
        if (is_reordered(*match))
            return value_of(c.fail("an indexer's arguments must be in the order of its parameters"));
        if (is_error(c.checked(match->signature.type))) return value_of(c.failed());
        return {.sort = Sort::property,
                .place = c.place,
                .type = match->signature.type,
                .name = "this[]",
                .items = {target},
                .member = match->candidate.use,
                .arguments = terms};
    }
    if (arguments.size() == 1 && is_library_type(arguments[0].type, "Index"))
        return index_from_end(c, target, arguments[0]);
    if (arguments.size() == 1 && is_library_type(arguments[0].type, "Range"))
        return value_of(slice(c, target, arguments[0]));
    if (is_array) return array_element(c, target, arguments);
    if (overloads.candidates.empty()) return value_of(c.fail(in_ticks(target.type) + " has no indexer"));
    return value_of(refuse_call(c, "the indexer of " + in_ticks(target.type), overloads, arguments));
}

const Term* range_of(Context c, const Value& from, const Value& to) {
    return call_constructor(c, c.symbols().library("System.Range"), {from, to});
}

const Term* bind_range(Context c, const Node& node) {
    const auto end = [&](std::size_t side) {
        if (side < node.parts.size() && node.parts[side] != nullptr) return bind_value(c, *node.parts[side]);
        return value_of(call_constructor(c, c.symbols().library("System.Index"),
                                         {value_of(integer(c, 0)), value_of(truth(c, side == 1))}));
    };
    const Value from = end(0);
    return range_of(c, from, end(1));
}

const Term* as_index(Context c, const Value& value) {
    for (const Special special : {Special::int32, Special::uint32, Special::int64, Special::uint64}) {
        if (!converts(c, value, c.type(special))) continue;
        return convert_number(c.with(Overflow::checked), convert(c, value, c.type(special)), c.type(Special::int64));
    }
    return convert(c, value, c.type(Special::int32));
}

const Term* length_of(Context c, const Value& target) {
    return read_member(c, target, find_members(c, target.type, "Length").other ? "Length" : "Count");
}

}  // namespace interleave::csharp
