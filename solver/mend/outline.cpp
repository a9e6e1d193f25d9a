#include "solver/mend/outline.h"

#include "src/csharp/parse.h"

namespace interleave::mend {

using csharp::Kind;
using csharp::Node;

Outline::Outline(std::span<const compiler::SourceFile> files) {
    for (const compiler::SourceFile& file : files) {
        const csharp::FileSyntax& syntax = *files_.emplace_back(csharp::parse_file(file.name, file.bytes));
        for (const Node* statement : syntax.statements) add_node(statement, {});
        for (const csharp::TypeSyntax* type : syntax.types) add_type(*type);
    }
}

void Outline::add_type(const csharp::TypeSyntax& type) {
    types_.push_back(&type);
    for (const csharp::MemberSyntax* member : type.members) add_member(*member, type);
    for (const csharp::TypeSyntax* nested : type.nested) add_type(*nested);
}

void Outline::add_member(const csharp::MemberSyntax& member, const csharp::TypeSyntax& type) {
    add_node(member.initializer, {.member = &member, .type = &type});
    add_node(member.body, {.member = &member, .type = &type});
    for (const csharp::MemberSyntax* accessor : member.accessors) add_member(*accessor, type);
}

void Outline::add_node(const Node* node, Site around) {
    if (node == nullptr) return;
    around.node = node;
    around.parent = &sites_.emplace_back(around);
    for (const Node* part : node->parts) add_node(part, around);
    if (node->function != nullptr) add_node(node->function->body, around);
}

std::string_view text_of(const Node& node) {
    return node.place.source->slice(node.place.span);
}

std::string_view variable_in(const Node& node) {
    if (node.kind == Kind::index) return variable_in(*node.parts[0]);
    return node.kind == Kind::name || node.kind == Kind::member ? node.text : std::string_view();
}

bool is_call_of(const Node& node, std::string_view owner, std::string_view method) {
    if (node.kind != Kind::call) return false;
    const Node& callee = *node.parts[0];
    if (!method.empty() && variable_in(callee) != method) return false;
    return owner.empty() || (callee.kind == Kind::member && variable_in(*callee.parts[0]) == owner);
}

}  // namespace interleave::mend
