// Every node of a program's syntax, with what lies round it.
#pragma once
#include <deque>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "src/compiler/compile.h"
#include "src/csharp/syntax.h"

namespace interleave::mend {

struct Site {
    const csharp::Node* node = nullptr;
    const Site* parent = nullptr;                  // for the body of a lambda, the lambda
    const csharp::MemberSyntax* member = nullptr;  // null in top-level statements
    const csharp::TypeSyntax* type = nullptr;

    [[nodiscard]] const Source& source() const { return *node->place.source; }
    [[nodiscard]] Span span() const { return node->place.span; }
    [[nodiscard]] int line() const { return source().position(span().begin).line; }
    [[nodiscard]] bool is(csharp::Kind kind) const { return node->kind == kind; }
};

class Outline {
public:
    // Throws InputError.
    explicit Outline(std::span<const compiler::SourceFile> files);

    [[nodiscard]] const std::vector<std::unique_ptr<csharp::FileSyntax>>& files() const { return files_; }
    // Each comes before its parts.
    [[nodiscard]] const std::deque<Site>& sites() const { return sites_; }
    // Nested ones too.
    [[nodiscard]] const std::vector<const csharp::TypeSyntax*>& types() const { return types_; }

private:
    void add_type(const csharp::TypeSyntax& type);
    void add_member(const csharp::MemberSyntax& member, const csharp::TypeSyntax& type);
    void add_node(const csharp::Node* node, Site around);

    std::vector<std::unique_ptr<csharp::FileSyntax>> files_;
    std::deque<Site> sites_;
    std::vector<const csharp::TypeSyntax*> types_;
};

[[nodiscard]] std::string_view text_of(const csharp::Node& node);
// The last identifier of `a`, `a.b` or `a.b[i]`; otherwise empty.
[[nodiscard]] std::string_view variable_in(const csharp::Node& node);
// Whether it calls `owner.method`. Either may be empty, for any.
[[nodiscard]] bool is_call_of(const csharp::Node& node, std::string_view owner, std::string_view method);

// Of the node and all in it, but for lambdas and local functions, which run at another time.
template <class Test>
[[nodiscard]] bool any_within(const csharp::Node* node, const Test& test) {
    if (node == nullptr) return false;
    if (test(*node)) return true;
    for (const csharp::Node* part : node->parts) {
        if (any_within(part, test)) return true;
    }
    return false;
}

}  // namespace interleave::mend
