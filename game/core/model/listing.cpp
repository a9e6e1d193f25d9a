#include "game/core/model/listing.h"

#include <algorithm>
#include <map>

namespace interleave::game {
namespace {

using NameKinds = std::map<std::string_view, api::TokenKind>;

NameKinds kinds_of_names(const Program& program) {
    NameKinds kinds;
    for (const Global& global : program.globals) kinds[global.name] = api::TokenKind::shared;
    for (const Constant& constant : program.constants) kinds[constant.name] = api::TokenKind::constant;
    for (const Method& method : program.methods) kinds[method.name] = api::TokenKind::method;
    for (const EnumType& type : program.enums) kinds[type.name] = api::TokenKind::type;
    for (const StructType& type : program.structs) kinds[type.name] = api::TokenKind::type;
    return kinds;
}

api::TokenKind token_kind(const Source& source, const Highlight& piece, const NameKinds& names) {
    switch (piece.kind) {
        case HighlightKind::header_key:
        case HighlightKind::section:
        case HighlightKind::keyword: return api::TokenKind::keyword;
        case HighlightKind::comment: return api::TokenKind::comment;
        case HighlightKind::type: return api::TokenKind::type;
        case HighlightKind::builtin: return api::TokenKind::builtin;
        case HighlightKind::constant: return api::TokenKind::constant;
        case HighlightKind::number: return api::TokenKind::number;
        case HighlightKind::text: return api::TokenKind::string;
        case HighlightKind::name: break;
        default: return api::TokenKind::plain;
    }
    const bool is_member = piece.span.begin > 0 && source.text()[piece.span.begin - 1] == '.';
    const auto named = names.find(source.slice(piece.span));
    return is_member || named == names.end() ? api::TokenKind::plain : named->second;
}

}  // namespace

Listing::Listing(Source source, const Program* program) : source_(std::move(source)), lines_(source_.line_count()) {
    const NameKinds names = program == nullptr ? NameKinds() : kinds_of_names(*program);
    const std::vector<Highlight> pieces = highlight(source_);
    std::vector<Token> coloured;
    coloured.reserve(pieces.size());
    for (const Highlight& piece : pieces)
        coloured.push_back({piece.span, token_kind(source_, piece, names), piece.entry});
    lay_out(coloured);
    const auto section = std::ranges::find(pieces, HighlightKind::section, &Highlight::kind);
    code_ = {section == pieces.end() ? 0 : source_.line_span(line_of(section->span)).begin,
             static_cast<std::uint32_t>(source_.text().size())};
}

Listing::Listing(Source source, const std::vector<Token>& pieces, Span code)
    : source_(std::move(source)), lines_(source_.line_count()), code_(code) {
    lay_out(pieces);
}

void Listing::lay_out(const std::vector<Token>& pieces) {
    auto piece = pieces.begin();
    for (int line = 1; line <= source_.line_count(); ++line) {
        Span rest = source_.line_span(line);
        std::vector<Token>& tokens = lines_[line - 1];
        for (; piece != pieces.end() && piece->span.begin < rest.end; ++piece) {
            if (rest.begin < piece->span.begin)
                tokens.push_back({{rest.begin, piece->span.begin}, api::TokenKind::plain});
            tokens.push_back(*piece);
            rest.begin = piece->span.end;
        }
        if (rest.begin < rest.end) tokens.push_back({rest, api::TokenKind::plain});
    }
}

int Listing::last_line_of(Span span) const {
    return source_.position(span.end > span.begin ? span.end - 1 : span.begin).line;
}

std::vector<int> Listing::lines_in(Span span) const {
    constexpr std::string_view blanks = " \t\n";
    const std::string_view text = source_.slice(span);
    std::vector<int> lines;
    if (text.find_first_not_of(blanks) == std::string_view::npos) return lines;
    const Span filled{span.begin + static_cast<std::uint32_t>(text.find_first_not_of(blanks)),
                      span.begin + static_cast<std::uint32_t>(text.find_last_not_of(blanks)) + 1};
    for (int line = line_of(filled), last = last_line_of(filled); line <= last; ++line) lines.push_back(line);
    return lines;
}

bool Listing::is_comment(int line) const {
    const auto is_remark = [](const Token& token) { return token.kind == api::TokenKind::comment; };
    const auto comment = std::ranges::find_if(tokens(line), is_remark);
    return comment != tokens(line).end() && source_.trimmed_line(line).size() <= source_.slice(comment->span).size();
}

Span Listing::header(std::string_view name) const {
    for (const std::vector<Token>& line : lines_) {
        for (const Token& token : line) {
            const CatalogEntry* entry = token.entry;
            if (entry != nullptr && entry->kind == EntryKind::header && entry->name == name) return token.span;
        }
    }
    return {};
}

}  // namespace interleave::game
