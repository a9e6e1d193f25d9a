// The lines of a C# file that start with `#`.
#include "src/csharp/preprocessor.h"

#include <algorithm>
#include <utility>

#include "src/csharp/limits.h"
#include "src/language/unicode.h"
#include "src/language/wording.h"

namespace interleave::csharp {
namespace {

// Those of the .NET 10 SDK's debug build.
constexpr std::string_view sdk_symbols[] = {
    "DEBUG",
    "TRACE",
    "NET",
    "NET10_0",
    "NETCOREAPP",
    "NET5_0_OR_GREATER",
    "NET6_0_OR_GREATER",
    "NET7_0_OR_GREATER",
    "NET8_0_OR_GREATER",
    "NET9_0_OR_GREATER",
    "NET10_0_OR_GREATER",
    "NETCOREAPP1_0_OR_GREATER",
    "NETCOREAPP1_1_OR_GREATER",
    "NETCOREAPP2_0_OR_GREATER",
    "NETCOREAPP2_1_OR_GREATER",
    "NETCOREAPP2_2_OR_GREATER",
    "NETCOREAPP3_0_OR_GREATER",
    "NETCOREAPP3_1_OR_GREATER",
};

}  // namespace

Preprocessor::Preprocessor(const Source& source, const std::vector<std::string_view>& symbols)
    : source_(source), symbols_(symbols.begin(), symbols.end()) {
    if (symbols.empty()) symbols_.insert(std::begin(sdk_symbols), std::end(sdk_symbols));
}

std::uint32_t Preprocessor::obey(std::uint32_t offset, bool follows_code) {
    const std::string_view text = source_.text();
    while (true) {
        const auto line_end = static_cast<std::uint32_t>(text.find('\n', offset));
        line_ = text.substr(offset, line_end - offset);
        if (accept("#")) obey_line(follows_code);
        if (is_active() || line_end + 1 == text.size()) return line_end;
        offset = line_end + 1;
    }
}

std::vector<std::string_view> Preprocessor::finish() const {
    if (!open_.empty()) throw InputError(source_, open_.back().start, "this `#if` has no `#endif`");
    std::vector<std::string_view> symbols(symbols_.begin(), symbols_.end());
    std::sort(symbols.begin(), symbols.end());
    return symbols;
}

void Preprocessor::obey_line(bool follows_code) {
    if (accept("!")) return;
    if (accept(":")) return refuse_build_setting();
    const std::string_view directive = word();
    if (directive == "if" || directive == "elif" || directive == "else" || directive == "endif") {
        return branch(directive);
    }
    if (!is_active()) return;
    if (directive == "define" || directive == "undef") {
        if (follows_code) fail(directive, "`#" + std::string(directive) + "` must come before all code");
        const std::string_view symbol = word();
        if (symbol.empty()) fail(line_, "expected the name of a symbol");
        expect_line_end();
        symbols_.erase(symbol);
        if (directive == "define") symbols_.insert(symbol);
        return;
    }
    if (directive == "error") fail(directive, "the build stops at this `#error`");
    const Names ignored = {"region", "endregion", "pragma", "nullable", "line", "warning"};
    if (std::find(ignored.begin(), ignored.end(), directive) == ignored.end()) {
        fail(directive, in_ticks("#" + std::string(directive)) + " is not a directive of C#");
    }
}

void Preprocessor::branch(std::string_view directive) {
    if (directive == "if") {
        open_.push_back({.start = source_.span_of(directive), .is_decided = !is_active()});
    } else if (open_.empty()) {
        fail(directive, "this `#" + std::string(directive) + "` has no `#if`");
    }
    if (directive == "endif") {
        open_.pop_back();
        return expect_line_end();
    }
    Branching& branching = open_.back();
    if (branching.has_else) fail(directive, "expected `#endif`, since this `#if` has had its `#else`");
    branching.has_else = directive == "else";
    const bool holds = branching.has_else || disjunction(0);
    expect_line_end();
    branching.is_active = holds && !branching.is_decided;
    branching.is_decided |= holds;
}

// To pass over one of these would be to check a different program from the one that is built.
void Preprocessor::refuse_build_setting() {
    if (word() != "property") return;
    const std::string_view property = word();
    const std::string name = ascii_lower_case(property);
    if (name == "defineconstants") fail(property, "`DefineConstants` is not supported; write `#define` instead");
    if (name == "checkforoverflowunderflow" || name == "configuration") {
        fail(property, "the build property " + in_ticks(property) + " is not supported");
    }
}

bool Preprocessor::disjunction(int depth) {
    bool value = conjunction(depth);
    while (accept("||")) value |= conjunction(depth);
    return value;
}

bool Preprocessor::conjunction(int depth) {
    bool value = equality(depth);
    while (accept("&&")) value &= equality(depth);
    return value;
}

bool Preprocessor::equality(int depth) {
    bool value = operand(depth);
    while (true) {
        const bool wants_equal = accept("==");
        if (!wants_equal && !accept("!=")) return value;
        value = (value == operand(depth)) == wants_equal;
    }
}

bool Preprocessor::operand(int depth) {
    if (depth > max_nesting) fail(line_, past_limit("the nesting of this condition", max_nesting));
    if (accept("!")) return !operand(depth + 1);
    if (accept("(")) {
        const bool value = disjunction(depth + 1);
        if (!accept(")")) fail(line_, "expected `)`");
        return value;
    }
    const std::string_view symbol = word();
    if (symbol.empty()) fail(line_, "expected the name of a symbol");
    return symbol == "true" || symbols_.contains(symbol);
}

void Preprocessor::skip_blanks() {
    while (!line_.empty() && is_blank(first_character(line_).code)) line_.remove_prefix(first_character(line_).bytes);
}

bool Preprocessor::accept(std::string_view symbol) {
    skip_blanks();
    if (!line_.starts_with(symbol)) return false;
    line_.remove_prefix(symbol.size());
    return true;
}

std::string_view Preprocessor::word() {
    skip_blanks();
    const std::string_view start = line_;
    while (!line_.empty() && is_name_character(first_character(line_).code)) {
        line_.remove_prefix(first_character(line_).bytes);
    }
    return start.substr(0, start.size() - line_.size());
}

void Preprocessor::expect_line_end() {
    if (!accept("//") && !line_.empty()) fail(line_, "expected the end of the directive's line");
}

void Preprocessor::fail(std::string_view part, std::string cause) const {
    throw InputError(source_, source_.span_of(part), std::move(cause));
}

}  // namespace interleave::csharp
