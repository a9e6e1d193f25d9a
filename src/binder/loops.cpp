#include "src/binder/loops.h"

#include "src/binder/assignments.h"
#include "src/binder/calls.h"
#include "src/binder/conversions.h"
#include "src/binder/coroutines.h"
#include "src/binder/expressions.h"
#include "src/binder/handlers.h"
#include "src/binder/members.h"
#include "src/binder/names.h"
#include "src/binder/statements.h"
#include "src/binder/terms.h"
#include "src/binder/types.h"

namespace interleave::csharp {
namespace {

// Its context is that of one round, whose variables are new each time.
class Loop {
public:
    explicit Loop(Context outer) : c_(outer.nested()) {
        c_.scope->break_to = c_.new_label();
        c_.scope->continue_to = c_.new_label();
    }

    [[nodiscard]] Context context() const { return c_; }
    void add(const Term* term) { round_.push_back(term); }
    void leave_unless(const Term* test) { add(when(c_, test, group(c_, {}), jump(c_, *c_.scope->break_to))); }
    void continue_here() { add(label_term(c_, *c_.scope->continue_to)); }

    [[nodiscard]] const Term* finish() const {
        const Label start = c_.new_label();
        const Term* rounds = group(c_, {label_term(c_, start), c_.close(round_), jump(c_, start)});
        return group(c_, {make(c_, Form::loop, c_.void_type(), {rounds}), label_term(c_, *c_.scope->break_to)});
    }

private:
    Context c_;
    Terms round_;
};

// How to step through a collection.
struct Walk {
    const Term* advance = nullptr;  // false at the end
    Value current;
    const Term* enumerator = nullptr;  // to dispose of
};

Walk walk_by_index(Context c, const Term* collection, Sequence& start) {
    const Value whole = value_of(start.keep(collection));
    const Term* index = start.temporary(c.type(Special::int32));
    start.add(store(c, index, integer(c, -1)));
    const Term* next =
        make(c, Form::assign, index->type, {index, compute(c, image::Operator::add, index, integer(c, 1))});
    const Term* advance = compute(c, image::Operator::less, next, read_member(c, whole, "Length"));
    if (whole.type->kind != TypeKind::array)
        return {advance, value_of(call_library(c, "Interleave.Primitive", "StringAt", {whole, value_of(index)}))};
    return {advance, value_of(call_library(c, "Interleave.Intrinsic", "ElementAt", {whole, value_of(index)},
                                           whole.type->arguments))};
}

// The collection, as a type that has the method or that an extension method takes.
const Term* as_enumerable(Context c, const Term* collection, std::string_view method, std::string_view interface_name) {
    if (!find_members(c, collection->type, method).is_empty()) return collection;
    const Type* found = nullptr;
    for (const Type* interface : c.symbols().interfaces_of(collection->type)) {
        if (is_library_type(interface, interface_name) && (found == nullptr || !interface->arguments.empty()))
            found = interface;
    }
    if (found != nullptr) return cast(c, collection, found);
    if (!c.symbols().extensions(method, c.around()).empty()) return collection;
    return c.fail(in_ticks(collection->type) + " is not a collection that can be stepped through");
}

Walk walk(Context c, const Term* collection, bool is_async, Sequence& start) {
    if (is_void(collection->type)) collection = c.fail("this gives no value to step through");
    if (is_error(collection->type)) return {collection, value_of(collection)};
    if (!is_async && (collection->type->kind == TypeKind::array || is_special(collection->type, Special::string))) {
        return walk_by_index(c, collection, start);
    }
    const std::string_view method = is_async ? "GetAsyncEnumerator" : "GetEnumerator";
    const Value source = value_of(as_enumerable(c, collection, method, is_async ? "IAsyncEnumerable" : "IEnumerable"));
    const Value enumerator = place_value(start.keep(call(c, access(c, source, method, {}, true), {}).term));
    const Term* advance =
        is_async ? await_term(c, call_method(c, enumerator, "MoveNextAsync")) : call_method(c, enumerator, "MoveNext");
    return {convert(c, advance, c.type(Special::boolean)), read(c, access(c, enumerator, "Current")), enumerator.term};
}

const Term* declare_element(Context c, const Node& loop, const Value& current) {
    const Node& target = *loop.parts[0];
    if (target.kind != Kind::declaration || target.parts[1]->kind == Kind::list) return deconstruct(c, target, current);
    const std::string_view name = target.parts[1]->text;
    if ((loop.modifiers & ref_modifier) != 0)
        return initialize(c, c.declare(name, current.type, true), address_of(c, current));
    const Type* type = declared_type(c, *target.parts[0]);
    const Term* value = type != nullptr ? convert(c, current, type, Casting::explicitly) : natural(c, current);
    return initialize(c, c.at(target).declare(name, value->type, false, true), value);
}

}  // namespace

const Term* bind_while(Context outer, const Node& node) {
    Loop loop(outer);
    const Context c = loop.context();
    loop.leave_unless(bind_statement_test(c, *node.parts[0]));
    loop.add(bind_embedded(c, *node.parts[1]));
    loop.continue_here();
    return loop.finish();
}

const Term* bind_do(Context outer, const Node& node) {
    Loop loop(outer);
    const Context c = loop.context();
    loop.add(bind_embedded(c, *node.parts[0]));
    loop.continue_here();
    loop.leave_unless(bind_statement_test(c, *node.parts[1]));
    return loop.finish();
}

const Term* bind_for(Context outer, const Node& node) {
    const Context whole = outer.nested();
    const Term* start = bind_statements(whole, node.parts[0]->parts);
    Loop loop(whole);
    const Context c = loop.context();
    if (node.parts[1] != nullptr) loop.leave_unless(bind_statement_test(c, *node.parts[1]));
    loop.add(bind_embedded(c, *node.parts[3]));
    loop.continue_here();
    loop.add(bind_statements(c, node.parts[2]->parts));
    return whole.close({start, loop.finish()});
}

const Term* bind_foreach(Context outer, const Node& node) {
    const Context whole = outer.nested();
    const Context head = whole.at(*node.parts[1]);
    const bool is_async = (node.modifiers & await_modifier) != 0;
    Sequence start(head);
    start.add(as_statement(head, group(head, {})));
    const Walk steps = walk(head, bind_term(head, *node.parts[1]), is_async, start);
    Loop loop(whole);
    const Context c = loop.context();
    loop.leave_unless(make(head, Form::statement, steps.advance->type, {steps.advance}));
    loop.add(declare_element(c.at(*node.parts[0]), node, steps.current));
    loop.add(bind_embedded(c, *node.parts[2]));
    loop.continue_here();
    const Term* rounds = loop.finish();
    const Term* disposal = steps.enumerator != nullptr ? dispose_enumerator(head, steps.enumerator, is_async) : nullptr;
    if (disposal != nullptr) rounds = make(whole, Form::try_finally, c.void_type(), {rounds, disposal});
    return whole.close({start.finish(rounds)});
}

const Term* for_each_of(Context c, const Value& collection, const RoundMaker& round) {
    Sequence sequence(c);
    const Walk steps = walk(c, collection.term, false, sequence);
    const Label start = c.new_label();
    sequence.add(label_term(c, start));
    sequence.add(when(c, steps.advance, group(c, {round(c, steps.current), jump(c, start)})));
    const Term* disposal = steps.enumerator != nullptr ? dispose_enumerator(c, steps.enumerator, false) : nullptr;
    return disposal != nullptr ? sequence.finish(disposal) : sequence.finish();
}

const Type* iterated_type(Context c, const Value& collection) {
    Sequence unused(c);
    return walk(c, collection.term, false, unused).current.type;
}

}  // namespace interleave::csharp
