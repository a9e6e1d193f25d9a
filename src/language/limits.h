// The most that a level may hold. Past one of these it is bad input.
#pragma once
#include <cstddef>

namespace interleave::limits {

inline constexpr std::size_t file_bytes = std::size_t{4} << 20;
inline constexpr int nesting = 256;              // of statements, of expressions, of structs and of calls
inline constexpr int open_expressions = 768;     // operators that wait for an inner operand
inline constexpr int expression_nodes = 10'000;  // operators and operands in one expression
inline constexpr int depth = 2'500;  // of the program's tree with calls written out; an `else if` or a `+` adds one
inline constexpr int program_nodes = 2'000'000;  // statements, operators and operands, with a copy for each `me`
inline constexpr int array_length = 65'536;
inline constexpr int struct_scalars = 1'024;
inline constexpr int shared_scalars = 262'144;
inline constexpr int private_scalars = 131'072;  // that one thread holds at once
inline constexpr int threads = 256;
inline constexpr int capacity = 65'536;
inline constexpr int instructions = 4'000'000;  // with every `finally` written out
inline constexpr int atomic_statements = 1'000'000;
inline constexpr int choices_per_step = 65'536;
inline constexpr int properties = 256;
inline constexpr int formula_tokens = 4'096;
inline constexpr int formula_parts = 256;  // atoms, and the operators between them
inline constexpr int formula_atoms = 64;   // different ones
inline constexpr int temporal_operators = 32;
inline constexpr int formula_ways = 1'024;  // in which the rest of a run may break a formula, from one state

}  // namespace interleave::limits
