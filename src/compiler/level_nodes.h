// Makes syntax that a level implies but does not spell.
#pragma once
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "src/csharp/syntax.h"

namespace interleave::compiler {

// Gives every node one place.
class NodeMaker {
public:
    using Node = csharp::Node;
    using Kind = csharp::Kind;

    NodeMaker(csharp::FileSyntax& file, csharp::Place place) : file_(file), place_(place) {}

    Node* node(Kind kind, std::vector<const Node*> parts = {}, std::string_view text = {}) const {
        return &file_.nodes.emplace_back(Node{.kind = kind, .place = place_, .text = text, .parts = std::move(parts)});
    }
    Node* name(std::string_view text) const { return node(Kind::name, {}, text); }
    Node* keyword_type(std::string_view text) const { return node(Kind::keyword_type, {}, text); }
    Node* number(int value) const { return node(Kind::number_literal, {}, kept(std::to_string(value))); }
    Node* argument(const Node* value) const { return node(Kind::argument, {value}); }

    // "System.Math" as `global::System.Math`, so that none of the level's names can hide it.
    Node* path(std::string_view dotted) const {
        Node* left = node(Kind::global_alias);
        for (std::size_t dot = 0; dot != std::string_view::npos; dotted.remove_prefix(dot + 1)) {
            dot = dotted.find('.');
            left = node(Kind::member, {left}, dotted.substr(0, dot));
        }
        return left;
    }

    std::string_view kept(std::string text) const { return file_.texts.emplace_back(std::move(text)); }

private:
    csharp::FileSyntax& file_;
    csharp::Place place_;
};

}  // namespace interleave::compiler
