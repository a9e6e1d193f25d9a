// The class and method that a file's top-level statements stand for.
#pragma once
#include <deque>
#include <string_view>
#include <vector>

#include "src/csharp/syntax.h"

namespace interleave::csharp::tables {

// It points into itself, so it is never moved.
class TopLevel {
public:
    explicit TopLevel(const FileSyntax& file);
    TopLevel(const TopLevel&) = delete;
    TopLevel& operator=(const TopLevel&) = delete;

    [[nodiscard]] const TypeSyntax& program() const { return program_; }

private:
    Node* node(Kind kind, std::string_view text, std::vector<const Node*> parts = {});
    const Node* result_type(bool awaits, bool gives_value);

    Place place_;
    std::deque<Node> nodes_;
    MemberSyntax main_;
    TypeSyntax program_;
};

}  // namespace interleave::csharp::tables
