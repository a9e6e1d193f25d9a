// C#'s rules for conversions and operators: builds typed expressions, and folds the constant ones.
#pragma once
#include <string>
#include <string_view>

#include "src/language/program.h"

namespace interleave::language {

inline constexpr Type bool_type = Type::of(TypeKind::boolean);
inline constexpr Type int_type = Type::of(TypeKind::int32);
inline constexpr Type long_type = Type::of(TypeKind::int64);

// `byte`, `int`, `long` or `double`.
[[nodiscard]] bool is_number(const Type& type);
// A number, a bool or an enum.
[[nodiscard]] bool is_scalar(const Type& type);
// No variable is a `uint`, but in C# a literal such as 0x80000000 is one, and so is arithmetic on it. Later stages see
// a `long`.
[[nodiscard]] bool is_uint(const Type& type);
// The narrowest type that both numbers convert to.
[[nodiscard]] Type common_number(const Expr& a, const Expr& b);
[[nodiscard]] bool names_a_place(const Expr& expr);
[[nodiscard]] Expr literal_of(const Type& type, Value value, Span span);
[[nodiscard]] Expr expr_of(ExprKind kind, const Type& type, Span span, Expr first);
[[nodiscard]] Expr expr_of(ExprKind kind, const Type& type, Span span, Expr first, Expr second);

// Every function throws InputError where C# would refuse.
class Typing {
public:
    explicit Typing(Program& program) : program_(program), uint_type_(program.types.declared(TypeKind::int64, 0)) {}

    [[nodiscard]] Type uint_type() const { return uint_type_; }
    [[noreturn]] void refuse(Span span, const std::string& cause) const;
    // In backticks.
    [[nodiscard]] std::string describe(const Type& type) const;
    [[nodiscard]] std::string quote(Span span) const;

    [[nodiscard]] Expr implicitly(Expr value, const Type& to) const;
    [[nodiscard]] Expr cast(Expr value, const Type& to, Span span) const;
    [[nodiscard]] Expr unary(std::string_view spelling, Expr operand, Span span) const;
    [[nodiscard]] Expr binary(std::string_view spelling, Expr left, Expr right) const;
    [[nodiscard]] Expr conditional(Expr test, Expr first, Expr second, Span span) const;
    // `target op= value`, where `spelling` is without the `=`.
    [[nodiscard]] Expr modify(std::string_view spelling, Expr target, Expr value, Span span) const;
    [[nodiscard]] Expr increment(std::string_view spelling, Expr target, Span span) const;

private:
    const Program& program_;
    Type uint_type_;
};

}  // namespace interleave::language
