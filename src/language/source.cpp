// Places in a user's file, and the error that points at one.
#include "src/language/source.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "src/language/unicode.h"

namespace interleave {
namespace {

constexpr std::uint32_t column_block_bytes = 128;
constexpr std::size_t excerpt_bytes_each_side = 120;

std::string with_plain_line_ends(std::string_view bytes) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    if (bytes.starts_with(byte_order_mark)) bytes.remove_prefix(byte_order_mark.size());
    std::string text;
    text.reserve(bytes.size() + 1);
    for (std::size_t end = bytes.find('\r'); end != std::string_view::npos; end = bytes.find('\r')) {
        text += bytes.substr(0, end);
        bytes.remove_prefix(end + 1);
        if (!bytes.starts_with('\n')) text += '\n';
    }
    text += bytes;
    if (!text.ends_with('\n')) text += '\n';
    return text;
}

// Stops at a NUL too. The text is the end of a string, so one follows it.
std::string_view after_ascii(std::string_view text) {
    const char* next = text.data();
    while (static_cast<signed char>(*next) > 0) ++next;
    return text.substr(static_cast<std::size_t>(next - text.data()));
}

std::uint32_t characters_in(std::string_view text) {
    std::uint32_t count = 0;
    for (const char byte : text) count += continues_character(byte) ? 0 : 1;
    return count;
}

std::size_t start_of_character(std::string_view text, std::size_t offset) {
    while (offset > 0 && offset < text.size() && continues_character(text[offset])) --offset;
    return offset;
}

// Tabs are kept, so that the caret lines up whatever their width.
std::string blanks_as_wide_as(std::string_view text) {
    std::string blanks;
    for (std::size_t tab = text.find('\t'); tab != std::string_view::npos; tab = text.find('\t')) {
        blanks.append(display_width(text.substr(0, tab)), ' ') += '\t';
        text.remove_prefix(tab + 1);
    }
    return blanks.append(display_width(text), ' ');
}

std::string line_with_caret(std::string_view line, std::size_t caret) {
    caret = std::min(caret, line.size());
    const std::size_t begin = start_of_character(line, caret - std::min(caret, excerpt_bytes_each_side));
    const std::size_t end = start_of_character(line, std::min(line.size(), caret + excerpt_bytes_each_side));
    const std::string before = (begin > 0 ? "..." : "") + harmless_text(line.substr(begin, caret - begin));
    const std::string after =
        harmless_text(line.substr(caret, std::max(end, caret) - caret)) + (end < line.size() ? "..." : "");
    return before + after + "\n" + blanks_as_wide_as(before) + "^";
}

std::string placed_message(const Source& file, Span place, const std::string& severity, const std::string& cause) {
    const auto [holder, span] = file.locate(place);
    const Source& source = *holder;
    const Position position = source.position(span.begin);
    const Span line = source.line_span(position.line);
    return harmless_text(source.name()) + ":" + std::to_string(position.line) + ":" + std::to_string(position.column) +
           ": " + severity + ": " + harmless_text(cause) + "\n" +
           line_with_caret(source.slice(line), span.begin - line.begin);
}

}  // namespace

Source::Source(std::string name, std::string_view bytes, std::size_t max_bytes)
    : name_(std::move(name)), text_(with_plain_line_ends(bytes.substr(0, max_bytes))) {
    index_text();
    if (bytes.size() > max_bytes) {
        throw InputError(*this, {}, "the file is larger than the limit of " + std::to_string(max_bytes >> 20) + " MiB");
    }
    for (std::string_view rest = after_ascii(text_); !rest.empty(); rest = after_ascii(rest)) {
        const Character character = first_character(rest);
        if (!character.is_valid || character.code == 0) {
            throw InputError(*this, span_of(rest.substr(0, 1)), "this is not UTF-8 text; save the file as UTF-8");
        }
        rest.remove_prefix(character.bytes);
    }
}

void Source::index_text() {
    const std::string_view text = text_;
    for (std::size_t start = 0; start < text.size(); start = text.find('\n', start) + 1) {
        line_starts_.push_back(static_cast<std::uint32_t>(start));
    }
    std::uint32_t characters = 0;
    for (std::size_t start = 0; start < text.size(); start += column_block_bytes) {
        characters_before_block_.push_back(characters);
        characters += characters_in(text.substr(start, column_block_bytes));
    }
}

std::uint32_t Source::characters_before(std::uint32_t offset) const {
    const std::uint32_t in_block = offset % column_block_bytes;
    return characters_before_block_[offset / column_block_bytes] + characters_in(slice({offset - in_block, offset}));
}

std::string_view Source::slice(Span span) const {
    if (const auto [holder, within] = locate(span); holder != this) return holder->slice(within);
    if (span.begin >= text_.size() || span.end <= span.begin) return {};
    return std::string_view(text_).substr(span.begin, span.end - span.begin);
}

Span Source::span_of(std::string_view part) const {
    const char* origin = text_.data();
    std::size_t before = 0;
    std::size_t end = text_.size() + 1;
    for (const auto& option : options_) {
        const std::string& code = option->text_;
        if (!std::less()(part.data(), code.data()) && std::less()(part.data(), code.data() + code.size())) {
            origin = code.data();
            before = end;
        }
        end += code.size();
    }
    const auto begin = static_cast<std::uint32_t>(before + (part.data() - origin));
    return {begin, begin + static_cast<std::uint32_t>(part.size())};
}

std::string_view Source::add_option(std::string name, std::string_view code) {
    const std::string_view text = options_.emplace_back(std::make_shared<const Source>(std::move(name), code))->text_;
    return text.substr(0, text.size() - 1);
}

std::pair<const Source*, Span> Source::locate(Span span) const {
    auto start = static_cast<std::uint32_t>(text_.size() + 1);
    for (const auto& option : options_) {
        const auto size = static_cast<std::uint32_t>(option->text_.size());
        if (span.begin >= start && span.begin < start + size)
            return {option.get(), {span.begin - start, span.end - start}};
        start += size;
    }
    return {this, span};
}

Position Source::position(std::uint32_t offset) const {
    if (text_.empty()) return {1, 1};
    if (locate({offset, offset}).first != this) return {};
    offset = std::min(offset, static_cast<std::uint32_t>(text_.size() - 1));
    const auto next_line = std::upper_bound(line_starts_.begin(), line_starts_.end(), offset);
    return {static_cast<int>(next_line - line_starts_.begin()),
            static_cast<int>(characters_before(offset) - characters_before(*(next_line - 1))) + 1};
}

int Source::line_count() const {
    return static_cast<int>(line_starts_.size());
}

Span Source::line_span(int line) const {
    if (line < 1 || line > line_count()) return {};
    const auto next = line == line_count() ? static_cast<std::uint32_t>(text_.size()) : line_starts_[line];
    return {line_starts_[line - 1], next - 1};
}

std::string_view Source::trimmed_line(int line) const {
    return without_blanks_around(slice(line_span(line)));
}

std::string warning_text(const Source& source, const Diagnostic& warning) {
    return placed_message(source, warning.span, "warning", warning.cause);
}

InputError::InputError(const Source& source, Span span, std::string cause, std::vector<int> cited_lines)
    : std::runtime_error(placed_message(source, span, "error", cause)),
      diagnostic_{span, std::move(cause), std::move(cited_lines)},
      position_(source.position(span.begin)) {}

InputError::InputError(const std::string& cause)
    : std::runtime_error("error: " + harmless_text(cause)), diagnostic_{.cause = cause} {}

}  // namespace interleave
