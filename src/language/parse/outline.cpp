// Splits a level's text into header lines and sections.
#include "src/language/parse/outline.h"

#include <algorithm>
#include <utility>

#include "src/language/unicode.h"

namespace interleave::language {
namespace {

bool is_switch_label(std::string_view name) {
    constexpr std::string_view word = "case";
    if (name == "default" || name == word) return true;
    return name.starts_with(word) && !is_name_character(first_character(name.substr(word.size())).code);
}

SectionKind kind_of_section(std::string_view name) {
    const CatalogEntry* entry = find_ignoring_case(EntryKind::section, name);
    if (entry == nullptr) return SectionKind::thread;
    if (entry->name == "GLOBAL") return SectionKind::global;
    return entry->name == "FINALLY" ? SectionKind::finally : SectionKind::invariant;
}

// The line without the comments at either end of it.
std::string_view code_in(std::string_view line) {
    line = without_blanks_around(line);
    while (line.starts_with("/*") && line.find("*/", 2) != std::string_view::npos) {
        line = without_blanks_around(line.substr(line.find("*/", 2) + 2));
    }
    return without_blanks_around(line.substr(0, std::min(line.find("//"), line.find("/*"))));
}

class Outliner {
public:
    explicit Outliner(const Source& source) : source_(source) {}

    Outline read() && {
        for (line_ = 1; line_ <= source_.line_count(); ++line_) {
            const std::string_view text = source_.trimmed_line(line_);
            if (text.empty()) {
                follows_header_ = false;
            } else if (outline_.sections.empty()) {
                read_before_sections(text);
            } else {
                read_in_section(text);
            }
        }
        outline_.unclosed_comment = lexer_.open_comment();
        return std::move(outline_);
    }

private:
    void read_before_sections(std::string_view text) {
        text = after_leading_comments(text);
        if (text.empty()) return;
        std::optional<Section> section = section_started_by(text);
        HeaderLine header = header_in(text);
        if (carries_on(text, section, header)) {
            outline_.headers.back().value.push_back(text);
        } else if (section && (header.entry == nullptr || code_follows())) {
            start(std::move(*section), text);
            return;
        } else {
            header_indent_ = indent_of(text);
            outline_.headers.push_back(std::move(header));
        }
        follows_header_ = true;
        HeaderLine& current = outline_.headers.back();
        if (!current.holds_prose()) cut_comment_from(current.value.back());
    }

    std::string_view after_leading_comments(std::string_view text) {
        while (!text.empty() && (lexer_.open_comment() || text.starts_with("//") || text.starts_with("/*"))) {
            const bool is_open = lexer_.open_comment().has_value();
            const bool is_line_comment = !is_open && text.starts_with("//");
            const std::size_t end = is_line_comment ? end_of_hidden_line(text)
                                                    : std::min(text.find("*/", is_open ? 0 : 2), text.size()) + 2;
            lexer_.read_line(text.substr(0, end), outline_.comments);
            text = without_blanks_around(text.substr(std::min(end, text.size())));
        }
        return text;
    }

    void cut_comment_from(std::string_view& value) {
        const std::size_t comment = value.find("//");
        if (comment == std::string_view::npos) return;
        // What a hidden line end lets out of the comment stays in the value, where it is refused.
        if (end_of_hidden_line(value) < value.size()) return;
        outline_.comments.push_back({TokenKind::comment, value.substr(comment)});
        value = without_blanks_around(value.substr(0, comment));
    }

    // Prose may look like anything, so straight under it only GLOBAL and its like end it.
    [[nodiscard]] bool carries_on(std::string_view text, const std::optional<Section>& section,
                                  const HeaderLine& header) const {
        if (outline_.headers.empty() || indent_of(text) <= header_indent_) return false;
        if (section && section->kind != SectionKind::thread) return false;
        if (follows_header_ && outline_.headers.back().holds_prose()) return true;
        return !section && header.entry == nullptr;
    }

    // Tells a thread named `Source` or `Memory` from a header whose value is empty or starts on the next line.
    [[nodiscard]] bool code_follows() const {
        for (int line = line_ + 1; line <= source_.line_count(); ++line) {
            const std::string_view code = code_in(source_.trimmed_line(line));
            if (code.ends_with(':') || header_in(code).entry != nullptr) return false;
            if (code.ends_with(';') || code.ends_with('{') || code.ends_with('}')) return true;
        }
        return false;
    }

    [[nodiscard]] std::uint32_t indent_of(std::string_view text) const {
        return source_.span_of(text).begin - source_.line_span(line_).begin;
    }

    void read_in_section(std::string_view text) {
        text = after_leading_comments(text);
        std::optional<Section> section = open_questions_ > 0 ? std::nullopt : section_started_by(text);
        if (!section) {
            read_code(text);
            return;
        }
        outline_.sections.back().code.end = source_.line_span(line_).begin;
        start(std::move(*section), text);
    }

    void start(Section section, std::string_view text) {
        section.code = {source_.line_span(line_).end + 1, static_cast<std::uint32_t>(source_.text().size())};
        const std::string_view comment = text.substr(section.heading.size());
        outline_.sections.push_back(std::move(section));
        read_code(comment);
    }

    void read_code(std::string_view text) {
        line_tokens_.clear();
        lexer_.read_line(text, line_tokens_);
        for (const Token& token : line_tokens_) {
            (token.kind == TokenKind::comment ? outline_.comments : outline_.sections.back().tokens).push_back(token);
            if (token.kind != TokenKind::punctuation) continue;
            if (token.text == "?") ++open_questions_;
            if (token.text == ":" && open_questions_ > 0) --open_questions_;
            if (token.text == ";") open_questions_ = 0;
        }
    }

    const Source& source_;
    Outline outline_;
    Lexer lexer_;
    std::vector<Token> line_tokens_;
    int line_ = 0;
    std::uint32_t header_indent_ = 0;
    bool follows_header_ = false;
    int open_questions_ = 0;  // a line that ends in the colon of a `?:` starts no section
};

}  // namespace

Outline outline_of(const Source& source) {
    return Outliner(source).read();
}

std::optional<Section> section_started_by(std::string_view line) {
    const std::string_view heading = code_in(line);
    if (!heading.ends_with(':')) return std::nullopt;
    const std::string_view label = without_blanks_around(heading.substr(0, heading.size() - 1));
    const std::size_t bracket = std::min(label.find('['), label.size());
    const std::string_view name = without_blanks_around(label.substr(0, bracket));
    if (name.empty() || name.find_first_of(";{}=?:") != std::string_view::npos || is_switch_label(name)) {
        return std::nullopt;
    }
    if (label.find_first_of(";{}") != std::string_view::npos) return std::nullopt;
    // In `Debug.Print("see http://x");`, the colon and the slashes are text.
    const bool ends_in_text = std::ranges::count(label, '"') % 2 == 1 &&
                              line.find('"', heading.data() + heading.size() - line.data()) != std::string_view::npos;
    if (ends_in_text) return std::nullopt;
    Section section{.kind = kind_of_section(name), .name = name, .heading = heading};
    Lexer().read_line(label.substr(bracket), section.count);
    return section;
}

HeaderLine header_in(std::string_view line) {
    const std::size_t colon = line.find(':');
    HeaderLine header{.key = without_blanks_around(line.substr(0, colon)),
                      .has_colon = colon != std::string_view::npos};
    if (!header.has_colon) return header;
    header.entry = find_ignoring_case(EntryKind::header, header.key);
    // Alone on its line, `Work:` is a thread, as it is in levels that are older than the header.
    if (header.entry != nullptr && header.entry->name == "Work" && section_started_by(line)) header.entry = nullptr;
    header.value.push_back(without_blanks_around(line.substr(colon + 1)));
    return header;
}

const CatalogEntry* find_ignoring_case(EntryKind kind, std::string_view name) {
    for (const CatalogEntry& entry : catalog()) {
        if (entry.kind == kind && entry.name.size() == name.size() &&
            ascii_lower_case(entry.name) == ascii_lower_case(name)) {
            return &entry;
        }
    }
    return nullptr;
}

}  // namespace interleave::language
