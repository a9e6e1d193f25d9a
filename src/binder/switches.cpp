#include "src/binder/switches.h"

#include <span>

#include "src/binder/calls.h"
#include "src/binder/expressions.h"
#include "src/binder/flow.h"
#include "src/binder/patterns.h"
#include "src/binder/statements.h"
#include "src/binder/terms.h"
#include "src/binder/types.h"

namespace interleave::csharp {
namespace {

const Term* bind_switched(Context c, const Node& node) {
    const Term* operand = bind_term(c, node);
    return is_void(operand->type) ? c.at(node).fail("this gives no value to switch on") : operand;
}

const Term* test_with_guard(Context c, Matcher& matcher, const Node& pattern, const Node* guard) {
    const Term* test = matcher.test(c, pattern);
    return guard != nullptr ? both(c, test, bind_test(c, *guard)) : test;
}

bool is_same_constant(const Term* one, const Term* other) {
    if (one == nullptr || other == nullptr) return one == other;
    return one->form == other->form && one->bits == other->bits && one->text == other->text;
}

}  // namespace

Value bind_switch_expression(Context c, const Node& node) {
    Sequence prelude(c);
    Matcher matcher(prelude, bind_switched(c, *node.parts[0]));
    Terms tests;
    Values results;
    for (const Node* arm : std::span(node.parts).subspan(1)) {
        const Context inside = c.at(*arm).nested_names();
        tests.push_back(test_with_guard(inside, matcher, *arm->parts[0], arm->parts[1]));
        results.push_back(bind_value(inside, *arm->parts[2]));
    }
    return branches(c, std::move(results), [c, prelude, tests](const Type* type, const Terms& values) {
        // A flat list of tests, so that a long switch makes no deep tree.
        Sequence sequence = prelude;
        const Term* result = sequence.temporary(type);
        const Label end = c.new_label();
        for (std::size_t i = 0; i < tests.size(); ++i) {
            sequence.add(when(c, tests[i], group(c, {store(c, result, values[i]), jump(c, end)})));
        }
        sequence.add(call_library(c, "Interleave.Throw", "SwitchExpression"));
        sequence.add(label_term(c, end));
        return sequence.finish(result);
    });
}

const Term* bind_switch_statement(Context outer, const Node& node) {
    Sequence dispatch(outer);
    const Term* operand = bind_switched(outer, *node.parts[0]);
    Matcher matcher(dispatch, operand);
    const Context c = outer.nested();
    const Label end = c.new_label();
    c.scope->break_to = end;
    c.scope->switched = operand->type;
    const auto sections = std::span(node.parts).subspan(1);
    for (const Node* section : sections) announce_statements(c, std::span(section->parts).subspan(1));

    std::optional<Label> otherwise;
    std::vector<std::pair<Label, Context>> starts;
    for (const Node* section : sections) {
        const auto [start, inside] = starts.emplace_back(c.new_label(), c.nested_names());
        for (const Node* label : section->parts[0]->parts) {
            if (label->parts.empty() || label->parts[0] == nullptr) {
                c.scope->cases.push_back({nullptr, *(otherwise = start)});
                continue;
            }
            const Node* guard = label->parts.size() > 1 ? label->parts[1] : nullptr;
            const Term* known = matcher.last_constant();
            dispatch.add(when(c, test_with_guard(inside.at(*label), matcher, *label->parts[0], guard), jump(c, start)));
            const Kind kind = label->parts[0]->kind;
            const bool is_plain = kind < Kind::type_pattern || kind > Kind::slice_pattern;
            if (guard == nullptr && is_plain && matcher.last_constant() != known)
                c.scope->cases.push_back({matcher.last_constant(), start});
        }
    }
    c.function().has_open_switch |= !otherwise;
    Terms terms{as_statement(c.at(*node.parts[0]), dispatch.finish(jump(c, otherwise.value_or(end))))};
    for (std::size_t i = 0; i < sections.size(); ++i) {
        const auto& [start, inside] = starts[i];
        const std::map<std::string_view, Local> own = inside.scope->names;
        terms.push_back(label_term(c, start));
        terms.push_back(bind_statements(inside, std::span(sections[i]->parts).subspan(1)));
        // What a section's statements declare, the later sections can use too.
        for (const auto& entry : inside.scope->names) {
            if (!own.contains(entry.first)) c.scope->names.insert(entry);
        }
        if (!c.function().has_open_switch && c.function().problems.empty() && can_complete(terms.back())) {
            c.at(*sections[i]->parts[0]->parts.back()).fail("this section of the `switch` needs a `break` at its end");
        }
        terms.push_back(jump(c, end));
    }
    terms.push_back(label_term(c, end));
    return c.close(terms);
}

const Term* bind_goto_case(Context c, const Node& node) {
    const Scope* scope = c.scope;
    while (scope != nullptr && scope->function == &c.function() && scope->switched == nullptr) scope = scope->outer;
    if (scope == nullptr || scope->function != &c.function()) return c.fail("`goto case` needs a `switch` around it");
    const Term* wanted = nullptr;
    if (!node.parts.empty() && node.parts[0] != nullptr) {
        const Type* type = stripped(scope->switched);
        wanted = number_in(c, type) || is_special(type, Special::string) ? bind_as(c, *node.parts[0], type)
                                                                         : bind_term(c, *node.parts[0]);
    }
    for (const Case& one : scope->cases) {
        if (is_same_constant(one.constant, wanted)) return jump(c, one.label);
    }
    return c.fail("the `switch` has no such case");
}

}  // namespace interleave::csharp
