// Places in a user's file, and the error that points at one.
#pragma once
#include <compare>
#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "src/language/limits.h"

namespace interleave {

// A range of bytes in Source::text().
struct Span {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    auto operator<=>(const Span&) const = default;
};

// Both count from 1; a column counts characters, not bytes.
struct Position {
    int line = 0;
    int column = 0;
    auto operator<=>(const Position&) const = default;
};

// The text of one file, without its byte order mark and with every line ending in "\n".
// Views that it returns live as long as it does.
class Source {
public:
    Source() = default;
    // Throws InputError if the bytes are not UTF-8, or too many.
    Source(std::string name, std::string_view bytes, std::size_t max_bytes = limits::file_bytes);

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] const std::string& text() const { return text_; }
    [[nodiscard]] std::string_view slice(Span span) const;
    [[nodiscard]] Position position(std::uint32_t offset) const;
    [[nodiscard]] int line_count() const;
    [[nodiscard]] Span line_span(int line) const;
    // The line without the white space around it.
    [[nodiscard]] std::string_view trimmed_line(int line) const;

    // `part` is a view into text(), or into an option.
    [[nodiscard]] Span span_of(std::string_view part) const;

    // Takes in code that an option gives, such as `--property`. Its spans lie past the file's, and their position is on
    // line 0, which is no place. Throws InputError.
    [[nodiscard]] std::string_view add_option(std::string name, std::string_view code);
    // This file or the option that holds the span, and the span within that.
    [[nodiscard]] std::pair<const Source*, Span> locate(Span span) const;

private:
    void index_text();
    [[nodiscard]] std::uint32_t characters_before(std::uint32_t offset) const;

    std::string name_;
    std::string text_;
    std::vector<std::uint32_t> line_starts_;
    std::vector<std::uint32_t> characters_before_block_;  // so that a column in a huge line is quick to find
    std::vector<std::shared_ptr<const Source>> options_;
};

// Something to say about a place in a file.
struct Diagnostic {
    Span span;
    std::string cause;
    std::vector<int> cited_lines;  // those whose numbers the cause gives
};

// "file:line:column: warning: cause", the line and a caret, with no line end after it.
[[nodiscard]] std::string warning_text(const Source& source, const Diagnostic& warning);

// Bad input. what() is the whole message: "file:line:column: error: cause", the line and a caret.
class InputError : public std::runtime_error {
public:
    InputError(const Source& source, Span span, std::string cause, std::vector<int> cited_lines = {});
    // For a fault with no place in a file, such as a bad option.
    explicit InputError(const std::string& cause);

    [[nodiscard]] const Diagnostic& diagnostic() const { return diagnostic_; }
    [[nodiscard]] const std::string& cause() const { return diagnostic_.cause; }
    [[nodiscard]] Span span() const { return diagnostic_.span; }
    // Line 0 means no place.
    [[nodiscard]] Position position() const { return position_; }

private:
    Diagnostic diagnostic_;
    Position position_;
};

}  // namespace interleave
