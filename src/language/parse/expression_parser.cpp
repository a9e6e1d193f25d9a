// Parses expressions and types.
#include "src/language/parse/expression_parser.h"

#include <algorithm>
#include <array>
#include <utility>

#include "src/language/catalog.h"
#include "src/language/left_out.h"
#include "src/language/limits.h"
#include "src/language/wording.h"

namespace interleave::language {
namespace {

// Zero for what is no binary operator.
int precedence_of(const Token& token) {
    constexpr auto precedences = std::to_array<std::pair<std::string_view, int>>({{"||", 1},
                                                                                  {"&&", 2},
                                                                                  {"|", 3},
                                                                                  {"^", 4},
                                                                                  {"&", 5},
                                                                                  {"==", 6},
                                                                                  {"!=", 6},
                                                                                  {"<", 7},
                                                                                  {"<=", 7},
                                                                                  {">", 7},
                                                                                  {">=", 7},
                                                                                  {"<<", 8},
                                                                                  {">>", 8},
                                                                                  {">>>", 8},
                                                                                  {"+", 9},
                                                                                  {"-", 9},
                                                                                  {"*", 10},
                                                                                  {"/", 10},
                                                                                  {"%", 10}});
    for (const auto& [spelling, precedence] : precedences) {
        if (spelling == token.text) return precedence;
    }
    return 0;
}

bool is_assignment_operator(const Token& token) {
    return token.kind == TokenKind::punctuation && token.text.ends_with('=') && precedence_of(token) == 0;
}

}  // namespace

Node ExpressionParser::expression() {
    if (depth_ == 0) nodes_before_ = in_.nodes();
    return assignment();
}

Node ExpressionParser::initializer() {
    return in_.at("{") ? braced_list() : expression();
}

Node ExpressionParser::assignment() {
    Node target = conditional();
    if (!is_assignment_operator(in_.peek())) return target;
    const Nested nested(in_, depth_, "expressions");
    Node node = in_.open_around(NodeKind::assignment, std::move(target));
    in_.take();
    node.children.push_back(initializer());
    return in_.close(std::move(node));
}

Node ExpressionParser::conditional() {
    Node test = chain(1);
    if (!in_.at("?")) return test;
    const Nested nested(in_, depth_, "expressions");
    Node node = in_.open_around(NodeKind::conditional, std::move(test));
    in_.take();
    if (in_.at(".")) in_.refuse(left_out(Construct::null_conditional));
    node.children.push_back(assignment());
    in_.expect(":");
    node.children.push_back(assignment());
    return in_.close(std::move(node));
}

Node ExpressionParser::chain(int least_precedence) {
    Node first = unary();
    if (precedence_of(in_.peek()) < least_precedence) return first;
    Node node = in_.open_around(NodeKind::chain, std::move(first));
    while (precedence_of(in_.peek()) >= least_precedence) {
        const int precedence = precedence_of(in_.peek());
        const std::string_view spelling = in_.take();
        node.children.push_back(chain(precedence + 1));
        node.children.back().lead = spelling;
    }
    return in_.close(std::move(node));
}

Node ExpressionParser::unary() {
    const Nested nested(in_, depth_, "expressions");
    if (in_.nodes() - nodes_before_ > limits::expression_nodes) {
        in_.refuse(past_limit("the length of this expression", limits::expression_nodes));
    }
    constexpr auto prefixes = std::to_array<std::string_view>({"-", "+", "!", "~", "++", "--"});
    const bool is_prefix = std::find(prefixes.begin(), prefixes.end(), in_.peek().text) != prefixes.end();
    if (!is_prefix && !at_cast()) return postfix();
    Node node = in_.open(is_prefix ? NodeKind::prefix : NodeKind::cast);
    in_.take();
    if (!is_prefix) {
        node.children.push_back(type());
        in_.expect(")");
    }
    node.children.push_back(unary());
    return in_.close(std::move(node));
}

// As in C#, `(name)` is a cast only if what follows could not carry on an expression.
bool ExpressionParser::at_cast() const {
    if (!in_.at("(") || !in_.at(")", 2)) return false;
    if (at_type_keyword(1)) return true;
    return in_.at(TokenKind::name, 1) && (in_.at(TokenKind::name, 3) || in_.at(TokenKind::number, 3) ||
                                          at_type_keyword(3) || in_.at("(", 3) || in_.at("~", 3));
}

Node ExpressionParser::postfix() {
    Node node = primary();
    for (int length = 0; in_.at(".") || in_.at("[") || in_.at("(") || in_.at("++") || in_.at("--"); ++length) {
        if (length == limits::nesting) in_.refuse(past_limit("the nesting of expressions", limits::nesting));
        node = in_.open_around(NodeKind::postfix, std::move(node));
        if (in_.accept(".")) {
            node.kind = NodeKind::member;
            in_.set_word(node, in_.expect_name("a member's name"));
        } else if (in_.accept("[")) {
            node.kind = NodeKind::index;
            node.children.push_back(expression());
            if (in_.at(",")) in_.refuse(left_out(Construct::several_dimensions));
            in_.expect("]");
        } else if (in_.at("(")) {
            node.kind = NodeKind::call;
            arguments(node);
        } else {
            in_.take();
        }
        node = in_.close(std::move(node));
    }
    return node;
}

Node ExpressionParser::leaf(NodeKind kind) {
    Node node = in_.open(kind);
    in_.take();
    return in_.close(std::move(node));
}

Node ExpressionParser::primary() {
    if (in_.at(TokenKind::name) || in_.at("true") || in_.at("false") || (at_type_keyword() && in_.at(".", 1))) {
        return leaf(NodeKind::name);
    }
    if (in_.at(TokenKind::number)) return leaf(NodeKind::number);
    if (in_.at(TokenKind::text)) return leaf(NodeKind::text);
    if (in_.at(TokenKind::text_head)) return interpolation();
    if (in_.at("(")) return parenthesized();
    if (in_.at("new")) return creation();
    if (in_.at("await")) in_.refuse("`await (condition);` is a statement, and gives no value; levels have no tasks");
    if (in_.at("[")) in_.refuse(left_out(Construct::brackets));
    if (!in_.at("default")) in_.refuse_as_not("a value");
    Node node = in_.open(NodeKind::default_value);
    in_.take();
    node.children.emplace_back();
    if (in_.accept("(")) {
        node.children.back() = type();
        in_.expect(")");
    }
    return in_.close(std::move(node));
}

Node ExpressionParser::parenthesized() {
    const std::uint32_t begin = in_.offset();
    in_.take();
    if (in_.at(")") && in_.at("=>", 1)) in_.refuse_lambda();
    Node node = expression();
    if (in_.at(",")) in_.refuse(left_out(Construct::tuple));
    in_.expect(")");
    node.span = {begin, in_.end_of_taken()};
    return node;
}

Node ExpressionParser::interpolation() {
    Node node = in_.open(NodeKind::interpolation);
    while (!in_.at(TokenKind::text_tail)) {
        node.children.push_back(leaf(NodeKind::text));
        node.children.push_back(expression());
        if (in_.at(":") || in_.at(",")) in_.refuse(left_out(Construct::format));
        if (!in_.at(TokenKind::text_middle) && !in_.at(TokenKind::text_tail)) in_.refuse_as_not("`}`");
    }
    node.children.push_back(leaf(NodeKind::text));
    return in_.close(std::move(node));
}

void ExpressionParser::arguments(Node& into) {
    in_.expect("(");
    if (in_.accept(")")) return;
    do {
        into.children.push_back(argument());
    } while (in_.accept(","));
    in_.expect(")");
}

Node ExpressionParser::argument() {
    if (in_.at(TokenKind::name) && in_.at(":", 1)) in_.refuse(left_out(Construct::named_argument));
    if (!in_.at("ref") && !in_.at("out")) return expression();
    Node node = in_.open(NodeKind::reference);
    if (in_.take() == "out" && at_declaration()) {
        Node declared = in_.open_around(NodeKind::parameter, type());
        in_.set_word(declared, in_.expect_name("a variable's name"));
        node.children.push_back(in_.close(std::move(declared)));
    } else {
        node.children.push_back(expression());
    }
    return in_.close(std::move(node));
}

Node ExpressionParser::creation() {
    Node node = in_.open(NodeKind::new_object);
    in_.take();
    node.children.push_back(in_.at("(") || in_.at("[") ? Node() : element_type());
    if (in_.at("[")) return array_creation(std::move(node));
    Node list = in_.open(NodeKind::list);
    if (!in_.at("{")) arguments(list);
    node.children.push_back(in_.close(std::move(list)));
    node.children.push_back(in_.at("{") ? braced_list() : Node());
    return in_.close(std::move(node));
}

Node ExpressionParser::array_creation(Node node) {
    node.kind = NodeKind::new_array;
    in_.expect("[");
    node.children.push_back(in_.at("]") || in_.at(",") ? Node() : expression());
    if (in_.at(",") || in_.at("[", 1)) in_.refuse(left_out(Construct::several_dimensions));
    in_.expect("]");
    if (!node[1].is_present() && !in_.at("{"))
        in_.refuse("a new array needs a length in its brackets, or items in braces");
    node.children.push_back(in_.at("{") ? braced_list() : Node());
    return in_.close(std::move(node));
}

Node ExpressionParser::braced_list() {
    const Nested nested(in_, depth_, "expressions");
    Node node = in_.open(NodeKind::list);
    in_.take();
    while (!in_.closes(node)) {
        if (node.children.size() == limits::array_length) in_.refuse(past_limit("this list", limits::array_length));
        nodes_before_ = in_.nodes();  // each item is an expression of its own
        node.children.push_back(initializer());
        if (!in_.at("}")) in_.expect(",");
    }
    return in_.close(std::move(node));
}

bool ExpressionParser::at_type_keyword(std::size_t ahead) const {
    if (!in_.at(TokenKind::keyword, ahead)) return false;
    const CatalogEntry* entry = find_entry("", in_.peek(ahead).text);
    return entry != nullptr && (entry->kind == EntryKind::type || entry->kind == EntryKind::object);
}

bool ExpressionParser::at_declaration() const {
    if (at_type_keyword()) return !in_.at(".", 1);
    if (!in_.at(TokenKind::name)) return false;
    if (in_.at("<", 1)) return at_type_keyword(2) || in_.at(">", 3) || in_.at("<", 3) || in_.at(",", 3);
    return in_.at(TokenKind::name, 1) || (in_.at("[", 1) && (in_.at("]", 2) || in_.at(",", 2)));
}

Node ExpressionParser::element_type() {
    if (!in_.at(TokenKind::name) && !at_type_keyword()) in_.refuse_as_not("a type");
    Node node = in_.open(NodeKind::type);
    in_.take();
    if (in_.accept("<")) {
        if (!in_.at(TokenKind::name) && !at_type_keyword()) in_.refuse_as_not("a type");
        node.children.push_back(leaf(NodeKind::type));
        if (!in_.at(">")) {
            if (const auto cause = left_out_cause(node.word)) in_.refuse(node.word_span, *cause);
            in_.refuse("expected `>`: a collection holds numbers, bools, enums or structs, as in `Queue<int>`");
        }
        in_.take();
    }
    if (in_.at("?")) in_.refuse(left_out(Construct::nullable_type));
    return in_.close(std::move(node));
}

Node ExpressionParser::type() {
    Node node = element_type();
    if (!in_.accept("[")) return node;
    if (in_.at(",") || in_.at("[", 1)) in_.refuse(left_out(Construct::several_dimensions));
    if (!in_.accept("]")) in_.refuse("an array's length goes after `new`, as in `int[] a = new int[3];`");
    node.is_array = true;
    node.span.end = in_.end_of_taken();
    return node;
}

}  // namespace interleave::language
