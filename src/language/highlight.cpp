// Says what each piece of a level's text is, for colours and tooltips.
#include "src/language/highlight.h"

#include <algorithm>
#include <span>
#include <unordered_map>

#include "src/language/parse/outline.h"

namespace interleave {
namespace {

using language::find_ignoring_case;
using language::HeaderLine;
using language::Section;
using language::Token;
using language::TokenKind;

HighlightKind highlight_kind_of(const CatalogEntry& entry) {
    switch (entry.kind) {
        case EntryKind::formula:
        case EntryKind::keyword: return HighlightKind::keyword;
        case EntryKind::type:
        case EntryKind::object: return HighlightKind::type;
        case EntryKind::constant: return HighlightKind::constant;
        default: return HighlightKind::builtin;
    }
}

HighlightKind highlight_kind_of(TokenKind kind) {
    switch (kind) {
        case TokenKind::name: return HighlightKind::name;
        case TokenKind::comment: return HighlightKind::comment;
        case TokenKind::number: return HighlightKind::number;
        case TokenKind::punctuation: return HighlightKind::punctuation;
        case TokenKind::keyword:  // one with no entry is left out of the language
        case TokenKind::invalid: return HighlightKind::invalid;
        default: return HighlightKind::text;
    }
}

class Highlighter {
public:
    explicit Highlighter(const Source& source) : source_(source) {}

    std::vector<Highlight> read() && {
        const language::Outline outline = language::outline_of(source_);
        for (const Token& comment : outline.comments) add(comment.text, HighlightKind::comment);
        for (const HeaderLine& header : outline.headers) {
            add(header.key, header.entry == nullptr ? HighlightKind::invalid : HighlightKind::header_key, header.entry);
            const bool is_formula = header.entry != nullptr && header.entry->name == "Property";
            for (const std::string_view piece : header.value) {
                if (is_formula) {
                    add_formula(piece);
                } else {
                    add(piece, HighlightKind::header_value);
                }
            }
        }
        for (const Section& section : outline.sections) note_objects(section.tokens);
        for (const Section& section : outline.sections) {
            add(section.name, HighlightKind::section, find_ignoring_case(EntryKind::section, section.name));
            add_code(section.count);
            add_code(section.tokens);
        }
        std::sort(pieces_.begin(), pieces_.end(),
                  [](const Highlight& a, const Highlight& b) { return a.span < b.span; });
        return std::move(pieces_);
    }

private:
    void add(std::string_view text, HighlightKind kind, const CatalogEntry* entry = nullptr) {
        if (!text.empty()) pieces_.push_back({source_.span_of(text), kind, entry});
    }

    // Remembers `SemaphoreSlim gate` and `var gate = new SemaphoreSlim`, to know which `Wait` follows `gate.`.
    void note_objects(std::span<const Token> tokens) {
        for (std::size_t i = 0; i < tokens.size(); ++i) {
            if (!object_named(tokens[i].text)) continue;
            if (i >= 3 && tokens[i - 1].text == "new" && tokens[i - 2].text == "=") {
                object_types_.emplace(tokens[i - 3].text, tokens[i].text);
            }
            std::size_t name = i + 1;
            if (name < tokens.size() && tokens[name].text == "<") name += 3;
            if (name < tokens.size() && tokens[name].text == "[") name += 2;
            if (name < tokens.size()) object_types_.emplace(tokens[name].text, tokens[i].text);
        }
    }

    // The words of formulas are not reserved, and here none is taken for a name.
    void add_formula(std::string_view line) {
        std::vector<Token> tokens;
        language::Lexer().read_line(line, tokens);
        const std::size_t first = pieces_.size();
        add_code(tokens);
        for (Highlight& piece : std::span(pieces_).subspan(first)) {
            const std::string_view text = source_.slice(piece.span);
            if (const CatalogEntry* entry = find_entry("Property", text == "U" ? "until" : text))
                piece = {piece.span, highlight_kind_of(*entry), entry};
            if (text == "->" || text == "\\") piece.kind = HighlightKind::punctuation;
        }
    }

    void add_code(std::span<const Token> tokens) {
        std::vector<std::string_view> indexed;  // the name before each open `[`
        std::string_view owner;                 // the name that a `.` here would follow
        for (std::size_t i = 0; i < tokens.size(); ++i) {
            const Token& token = tokens[i];
            const bool is_member = i > 0 && tokens[i - 1].text == ".";
            const CatalogEntry* entry = is_member ? member_entry(owner, token.text) : word_entry(tokens.subspan(i));
            add(token.text, entry != nullptr ? highlight_kind_of(*entry) : highlight_kind_of(token.kind), entry);
            if (token.text == "[") indexed.push_back(owner);
            if (token.text == "]" && !indexed.empty()) {
                owner = indexed.back();
                indexed.pop_back();
            } else if (token.text != ".") {
                owner = token.text;
            }
        }
    }

    [[nodiscard]] const CatalogEntry* member_entry(std::string_view owner, std::string_view name) const {
        if (name == "Length") return find_entry("array", name);
        if (owner.empty()) return nullptr;
        const auto declared = object_types_.find(owner);
        return find_entry(declared == object_types_.end() ? owner : declared->second, name);
    }

    static const CatalogEntry* word_entry(std::span<const Token> tokens) {
        const Token& token = tokens.front();
        if (token.kind != TokenKind::name && token.kind != TokenKind::keyword) return nullptr;
        const std::string_view next = tokens.size() > 1 ? tokens[1].text : "";
        if (token.kind == TokenKind::name && next == "." && tokens.size() > 2)
            return find_entry(token.text, tokens[2].text);
        const CatalogEntry* entry = find_entry("", token.text);
        if (entry == nullptr || entry->kind == EntryKind::header || entry->kind == EntryKind::section) return nullptr;
        const bool is_called = next == "(" || token.text == "failure";
        return entry->kind == EntryKind::function && !is_called ? nullptr : entry;
    }

    const Source& source_;
    std::vector<Highlight> pieces_;
    std::unordered_map<std::string_view, std::string_view> object_types_;
};

}  // namespace

std::vector<Highlight> highlight(const Source& source) {
    return Highlighter(source).read();
}

std::string_view name_of(HighlightKind kind) {
    constexpr auto names =
        std::to_array<std::string_view>({"header-key", "header-value", "section", "comment", "keyword", "type",
                                         "builtin", "constant", "name", "number", "text", "punctuation", "invalid"});
    return names.at(static_cast<std::size_t>(kind));
}

}  // namespace interleave
