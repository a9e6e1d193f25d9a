#include "src/symbols/mentions.h"

#include <algorithm>
#include <vector>

namespace interleave::csharp::tables {
namespace {

bool has_parameter(const MemberSyntax& member, std::string_view name) {
    return std::any_of(member.parameters.begin(), member.parameters.end(),
                       [&](const ParameterSyntax& parameter) { return parameter.name == name; });
}

}  // namespace

Mentions::Mentions(const Definition& definition) {
    for (const TypeSyntax* part : definition.parts) {
        scan(part->base_arguments, nullptr);
        for (const MemberSyntax* member : part->members) {
            if ((member->modifiers & static_modifier) != 0 || member->kind == MemberKind::constructor) continue;
            scan(member->initializer, nullptr);
            scan(member->body, member);
            for (const MemberSyntax* accessor : member->accessors) scan(accessor->body, member);
        }
    }
}

void Mentions::scan(const Node* root, const MemberSyntax* body_of) {
    std::vector<const Node*> pending{root};
    while (!pending.empty()) {
        const Node* node = pending.back();
        pending.pop_back();
        if (!node) continue;
        if (node->kind == Kind::name && body_of && !has_parameter(*body_of, node->text)) in_bodies_.insert(node->text);
        note_use(*node);
        pending.insert(pending.end(), node->parts.begin(), node->parts.end());
        if (node->function) pending.push_back(node->function->body);
    }
}

void Mentions::note_use(const Node& node) {
    switch (node.kind) {
        case Kind::assignment:
        case Kind::postfix:
        case Kind::ref_value: return note_written(node.parts[0]);
        case Kind::unary:
            if (node.text == "++" || node.text == "--") note_written(node.parts[0]);
            return;
        case Kind::argument:
            if (node.modifiers != 0) note_written(node.parts[0]);
            return;
        case Kind::member:
        case Kind::index:
        case Kind::conditional_access:
        case Kind::await_value:
        case Kind::using_statement:
        case Kind::foreach_loop:
        case Kind::is_pattern:
            for (const Node* part : node.parts) {
                if (part && part->kind == Kind::name) receivers_.insert(part->text);
            }
            return;
        default: return;
    }
}

void Mentions::note_written(const Node* target) {
    if (!target) return;
    if (target->kind == Kind::name) written_.insert(target->text);
    if (target->kind != Kind::tuple && target->kind != Kind::argument) return;
    for (const Node* part : target->parts) note_written(part);
}

}  // namespace interleave::csharp::tables
