// The lines of a C# file that start with `#`.
#pragma once
#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "src/language/source.h"

namespace interleave::csharp {

class Preprocessor {
public:
    // With no `symbols` from an earlier piece of the file, it starts from those of the SDK.
    Preprocessor(const Source& source, const std::vector<std::string_view>& symbols);

    // Obeys the directive whose `#` is at `offset`, and returns the end of the last line that is not code.
    [[nodiscard]] std::uint32_t obey(std::uint32_t offset, bool follows_code);
    // Returns the symbols that are defined, in order. Throws if an `#if` is still open.
    [[nodiscard]] std::vector<std::string_view> finish() const;

private:
    struct Branching {
        Span start;
        bool is_active = false;
        bool is_decided = false;  // no later branch can be taken
        bool has_else = false;
    };

    void obey_line(bool follows_code);
    void branch(std::string_view directive);
    void refuse_build_setting();
    bool disjunction(int depth);
    bool conjunction(int depth);
    bool equality(int depth);
    bool operand(int depth);

    [[nodiscard]] bool is_active() const { return open_.empty() || open_.back().is_active; }
    void skip_blanks();
    bool accept(std::string_view symbol);
    std::string_view word();
    void expect_line_end();
    [[noreturn]] void fail(std::string_view part, std::string cause) const;

    const Source& source_;
    std::string_view line_;  // what is left of it
    std::vector<Branching> open_;
    std::unordered_set<std::string_view> symbols_;
};

}  // namespace interleave::csharp
