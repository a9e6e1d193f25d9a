#include "src/symbols/top_level.h"

#include <utility>

namespace interleave::csharp::tables {

TopLevel::TopLevel(const FileSyntax& file) : place_(file.statements.front()->place) {
    bool awaits = false;
    bool gives_value = false;
    // The body of a lambda or a local function is not among a node's parts.
    for (std::vector<const Node*> pending = file.statements; !pending.empty();) {
        const Node* next = pending.back();
        pending.pop_back();
        if (!next) continue;
        awaits |= next->kind == Kind::await_value || (next->modifiers & await_modifier) != 0;
        gives_value |= next->kind == Kind::return_statement && !next->parts.empty() && next->parts[0];
        pending.insert(pending.end(), next->parts.begin(), next->parts.end());
    }
    Node* body = node(Kind::block, "", file.statements);
    body->place.span.end = file.statements.back()->place.span.end;
    Node* strings = node(Kind::array_type, "", {node(Kind::keyword_type, "string")});
    strings->number = 1;

    main_.place = place_;
    main_.whole = body->place;
    main_.name = "<Main>";
    main_.modifiers = static_modifier;
    if (awaits) main_.modifiers |= async_modifier;
    main_.type = result_type(awaits, gives_value);
    main_.parameters = {{.place = place_, .name = "args", .type = strings}};
    main_.body = body;

    program_.place = place_;
    program_.name = "Program";
    program_.modifiers = partial_modifier;
    program_.space = file.root;
    program_.members = {&main_};
}

Node* TopLevel::node(Kind kind, std::string_view text, std::vector<const Node*> parts) {
    return &nodes_.emplace_back(Node{.kind = kind, .place = place_, .text = text, .parts = std::move(parts)});
}

const Node* TopLevel::result_type(bool awaits, bool gives_value) {
    const Node* plain = node(Kind::keyword_type, gives_value ? "int" : "void");
    if (!awaits) return plain;
    Node* task = node(Kind::global_alias, "");
    for (const std::string_view name : {"System", "Threading", "Tasks", "Task"})
        task = node(Kind::member, name, {task});
    if (gives_value) task->parts.push_back(plain);
    return task;
}

}  // namespace interleave::csharp::tables
