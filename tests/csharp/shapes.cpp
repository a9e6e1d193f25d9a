// Syntax as short text, so that a test can say what shape it expects.
#include "tests/csharp/shapes.h"

#include <iterator>
#include <sstream>
#include <vector>

namespace interleave::test {
namespace {

using csharp::Kind;

constexpr const char* kind_names =
    "left_out list name keyword_type member global_alias array_type nullable_type tuple_type number_literal "
    "string_literal char_literal true_literal false_literal null_literal default_value interpolation hole "
    "this_value base_value argument call index conditional_access conditional_receiver unary postfix binary "
    "assignment conditional range cast as_type is_pattern switch_expression arm with tuple declaration new_object "
    "new_array new_anonymous initializer initializer_index collection spread lambda await_value throw_value "
    "ref_value type_of size_of checked_value designation type_pattern recursive_pattern subpattern "
    "relational_pattern not_pattern and_pattern or_pattern list_pattern slice_pattern block empty "
    "expression_statement local_declaration declarator local_function if_statement while_loop do_loop for_loop "
    "foreach_loop switch_statement section case_label break_statement continue_statement return_statement "
    "throw_statement yield_return yield_break goto_label goto_case labelled try_statement catch_clause "
    "using_statement lock_statement checked_statement atomic_statement ";

std::string name_of_kind(Kind kind) {
    static const std::vector<std::string> names = [] {
        std::istringstream words(kind_names);
        return std::vector<std::string>(std::istream_iterator<std::string>(words), {});
    }();
    return names.at(static_cast<std::size_t>(kind));
}

std::string quoted_value(const std::u16string& value) {
    std::string text = "'";
    for (const char16_t unit : value) {
        text += unit >= ' ' && unit <= '~' ? std::string(1, static_cast<char>(unit)) : "<" + std::to_string(unit) + ">";
    }
    return text + "'";
}

}  // namespace

std::string shape_of(const csharp::Node* node) {
    if (node == nullptr) return "_";
    if (node->kind == Kind::string_literal) return quoted_value(node->value);
    if (node->parts.empty() && !node->text.empty() && node->kind != Kind::left_out) return std::string(node->text);
    const bool is_plain_argument = node->kind == Kind::argument && node->text.empty() && node->modifiers == 0;
    if (is_plain_argument || node->kind == Kind::expression_statement) return shape_of(node->parts[0]);
    const bool is_operator = node->kind == Kind::binary || node->kind == Kind::assignment;
    std::string text = "(" + (is_operator ? "" : name_of_kind(node->kind));
    if (!node->text.empty()) text.append(is_operator ? "" : " ").append(node->text);
    if (node->kind == Kind::array_type) text += " " + std::to_string(node->number);
    for (const csharp::Node* part : node->parts) text += " " + shape_of(part);
    if (!node->value.empty()) text += " " + quoted_value(node->value);
    if (node->function != nullptr) {
        if (node->function->type != nullptr) text += " ->" + shape_of(node->function->type);
        for (const auto& parameter : node->function->parameters) text.append(" ").append(parameter.name);
        text += " " + shape_of(node->function->body);
    }
    return text + ")";
}

std::string shape_of_statements(std::string_view code, csharp::Dialect dialect) {
    const auto file = csharp::parse_file("a.cs", code, dialect);
    std::string text;
    for (const csharp::Node* statement : file->statements) text += (text.empty() ? "" : " ") + shape_of(statement);
    return text;
}

std::string shape_of_expression(const std::string& code) {
    return shape_of(csharp::parse_file("a.cs", "return " + code + ";")->statements.at(0)->parts.at(0));
}

std::string syntax_error_in(std::string_view file) {
    try {
        static_cast<void>(csharp::parse_file("", file));
        return "";
    } catch (const InputError& error) {
        const std::string message = error.what();
        return message.substr(1, message.find('\n') - 1);
    }
}

}  // namespace interleave::test
