#include "game/core/programs/code_pages.h"

#include <algorithm>
#include <cctype>
#include <map>
#include <set>

#include "game/core/model/pieces.h"
#include "src/csharp/lexer.h"

namespace interleave::game {
namespace {

bool is_header_comment(const Source& source, int line) {
    return source.trimmed_line(line).starts_with("//!");
}

// These mean something else in a level, and the rest of its words the same.
const CatalogEntry* entry_in_csharp(std::string_view owner, std::string_view name) {
    const CatalogEntry* entry = find_entry(owner, name);
    if (entry == nullptr || name == "await" || name == "atomic") return nullptr;
    const bool is_shared_word = entry->kind == EntryKind::keyword || entry->kind == EntryKind::object ||
                                entry->kind == EntryKind::type || !owner.empty();
    return is_shared_word ? entry : nullptr;
}

class CSharpColourer {
public:
    explicit CSharpColourer(const Source& source) : file_{source} {}

    std::vector<Token> colour() && {
        const auto size = static_cast<std::uint32_t>(file_.source.text().size());
        try {
            tokens_ = csharp::lex(file_, {{0, size}}).list;
        } catch (const InputError&) {
            return {};
        }
        for (std::size_t index = 1; index < tokens_.size(); ++index) {
            const csharp::Token& before = tokens_[index - 1];
            if (before.is_identifier() || before.kind == csharp::TokenKind::type_keyword || before.is("class"))
                declared_.insert(tokens_[index].text);
        }
        for (std::size_t index = 0; index < tokens_.size() && tokens_[index].kind != csharp::TokenKind::end; ++index) {
            if (tokens_[index].span.begin < done_) continue;
            add({{done_, tokens_[index].span.begin}, api::TokenKind::comment});
            add(token_at(index));
        }
        add({{done_, size}, api::TokenKind::comment});
        return std::move(pieces_);
    }

private:
    // A piece for each line, without the white space around it.
    void add(Token token) {
        const std::string& text = file_.source.text();
        done_ = token.span.end;
        for (std::size_t at = text.find_first_not_of(" \t\n", token.span.begin); at < done_;) {
            const std::size_t end = std::min<std::size_t>(text.find('\n', at), done_);
            token.span = {static_cast<std::uint32_t>(at), static_cast<std::uint32_t>(end)};
            pieces_.push_back(token);
            at = text.find_first_not_of(" \t\n", end);
        }
    }

    [[nodiscard]] Token token_at(std::size_t index) const {
        using enum csharp::TokenKind;
        const csharp::Token& token = tokens_[index];
        switch (token.kind) {
            case keyword: return {token.span, api::TokenKind::keyword, entry_in_csharp("", token.text)};
            case type_keyword: return {token.span, api::TokenKind::type};
            case number: return {token.span, api::TokenKind::number};
            case symbol: return {token.span};
            case identifier: return word_at(index);
            default: return {token.span, api::TokenKind::string};
        }
    }

    // With no types to go by, a word's neighbours decide.
    [[nodiscard]] Token word_at(std::size_t index) const {
        static const std::set<std::string_view> contextual{"async", "await", "var",  "yield", "record", "when",
                                                           "get",   "set",   "init", "not",   "nameof"};
        const csharp::Token& word = tokens_[index];
        const csharp::Token& next = tokens_[index + 1];
        if (contextual.contains(word.text) && !word.is_escaped)
            return {word.span, api::TokenKind::keyword, nullptr, word.is("async") || word.is("await")};
        const bool is_member = index >= 2 && tokens_[index - 1].is(".");
        const bool is_capital = !word.text.empty() && std::isupper(static_cast<unsigned char>(word.text.front())) != 0;
        const bool is_foreign = is_capital && !declared_.contains(word.text);
        const CatalogEntry* entry = entry_in_csharp(is_member ? tokens_[index - 2].text : "", word.text);
        Token token{word.span, api::TokenKind::plain, is_foreign ? entry : nullptr, is_foreign};
        if (next.is("(") && !(index > 0 && tokens_[index - 1].is("new"))) {
            token.kind = is_foreign ? api::TokenKind::builtin : api::TokenKind::method;
        } else if (is_capital && !is_member && (is_foreign || next.is_identifier() || next.is_any_of("(<?"))) {
            token.kind = api::TokenKind::type;
        }
        return token;
    }

    csharp::FileSyntax file_;
    std::vector<csharp::Token> tokens_;
    std::set<std::string_view> declared_;
    std::vector<Token> pieces_;
    std::uint32_t done_ = 0;
};

using EntriesByAlias = std::map<std::string, std::string, std::less<>>;

EntriesByAlias entries_by_alias(const Manual& manual) {
    EntriesByAlias entries;
    for (const ManualCategory& category : manual.categories()) {
        for (const ManualEntry& entry : category.entries) {
            for (const std::string& alias : entry.aliases) entries.emplace(alias, entry.id);
        }
    }
    return entries;
}

// By the first call or word on the line that the catalog knows, or that is an alias in the Manual.
Tooltip tooltip_of_line(const Listing& listing, int line, const Manual& manual, const EntriesByAlias& aliases) {
    const std::string_view text = listing.source().trimmed_line(line);
    if (text.empty()) return {};
    if (listing.is_comment(line)) return {"A comment is for people, and takes no step.", "step"};
    std::optional<Tooltip> of_keyword;
    const std::vector<Token>& tokens = listing.tokens(line);
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        const Token& token = tokens[index];
        const bool is_keyword = token.kind == api::TokenKind::keyword;
        if (!token.is_tool && !is_keyword && token.entry == nullptr) continue;
        const std::string_view word = listing.source().slice(token.span);
        auto alias =
            aliases.find(listing.source().slice({tokens[index < 2 ? 0 : index - 2].span.begin, token.span.end}));
        if (alias == aliases.end()) alias = aliases.find(word);
        std::optional<Tooltip> found;
        if (alias != aliases.end()) found = manual.tooltip(alias->second);
        if (token.entry != nullptr)
            found = Tooltip{std::string(token.entry->summary), std::string(token.entry->manual)};
        if (found && (!is_keyword || token.is_tool)) return *std::move(found);
        if (!of_keyword) of_keyword = std::move(found);
    }
    if (of_keyword) return *std::move(of_keyword);
    if (!text.ends_with(';') || text.find_first_not_of("});, ") == std::string_view::npos)
        return {"This gives the code its shape, or is part of a longer statement.", "step"};
    return {"A statement. Each use of what another thread can reach is a step, and the rest takes none.", "step"};
}

// From the method's own first and last statements out to its heading and its closing brace.
Span widened_to_method(const Listing& listing, Span body) {
    struct Brace {
        std::uint32_t at = 0;
        std::uint32_t heading = 0;  // where the token before it starts
    };
    std::vector<Brace> open;
    std::uint32_t previous = 0;
    const std::string& text = listing.source().text();
    for (int line = 1; line <= listing.source().line_count(); ++line) {
        for (const Token& token : listing.tokens(line)) {
            if (token.kind == api::TokenKind::comment || text[token.span.begin] == ' ' ||
                text[token.span.begin] == '\t')
                continue;
            const char letter = token.kind == api::TokenKind::plain ? text[token.span.begin] : ' ';
            if (letter == '{') open.push_back({token.span.begin, previous});
            if (letter == '}' && !open.empty()) {
                const Brace opened = open.back();
                open.pop_back();
                if (opened.at <= body.begin && token.span.end >= body.end) return {opened.heading, token.span.end};
            }
            previous = token.span.begin;
        }
    }
    return body;
}

// Whether braces of its own enclose the body, which is so unless it follows `=>` or stands at the top level.
bool has_block(const Listing& listing, Span body) {
    const std::string& text = listing.source().text();
    if (text[body.begin] == '{') return true;
    for (int line = listing.line_of(body); line > 0; --line) {
        const std::vector<Token>& tokens = listing.tokens(line);
        for (auto token = tokens.rbegin(); token != tokens.rend(); ++token) {
            const char letter = text[token->span.begin];
            if (token->span.begin >= body.begin || token->kind == api::TokenKind::comment) continue;
            if (token->kind == api::TokenKind::plain && letter == '{') return true;
            if (listing.source().slice(token->span) == "=>" || letter == ';' || letter == ':') return false;
        }
    }
    return false;
}

// Up to where each brace that the span opens is closed.
Span balanced(const Listing& listing, Span span) {
    int depth = 0;
    for (int line = listing.line_of(span); line <= listing.source().line_count(); ++line) {
        for (const Token& token : listing.tokens(line)) {
            if (token.span.begin < span.begin || token.kind != api::TokenKind::plain) continue;
            if (token.span.begin >= span.end && depth <= 0) return span;
            const char letter = listing.source().text()[token.span.begin];
            depth += letter == '{' ? 1 : letter == '}' ? -1 : 0;
            span.end = std::max(span.end, token.span.end);
        }
    }
    return span;
}

}  // namespace

Listing csharp_listing(Source source) {
    const std::vector<Token> pieces = CSharpColourer(source).colour();
    Span code{0, static_cast<std::uint32_t>(source.text().size())};
    bool follows_header = false;
    for (int line = 1; line < source.line_count(); ++line) {
        const bool is_blank = source.trimmed_line(line).empty();
        if (!is_blank && !source.trimmed_line(line).starts_with("//")) break;
        follows_header = is_header_comment(source, line) || (follows_header && is_blank);
        if (follows_header) code.begin = source.line_span(line + 1).begin;
    }
    return {std::move(source), pieces, code};
}

CodePages::CodePages(const image::Image& image, bool is_level, const Manual& manual) : image_(&image) {
    std::int32_t last_file = 0;
    for (const image::Function& function : image.functions) {
        if (function.is_library) continue;
        for (const image::Instruction& instruction : function.code) {
            if (instruction.op == image::Op::statement)
                last_file = std::max(last_file, image.places[instruction.place].file);
        }
    }
    const EntriesByAlias aliases = entries_by_alias(manual);
    for (std::int32_t index = 0; index <= last_file; ++index) {
        const Source& source = *image.files[index];
        File& file = files_.emplace_back(File{is_level && index == 0 ? Listing(source) : csharp_listing(source)});
        for (int line = 1; line <= source.line_count(); ++line)
            file.tooltips.push_back(tooltip_of_line(file.listing, line, manual, aliases));
    }
}

const CodePages::File* CodePages::file_at(std::uint32_t place) const {
    const image::Location& location = image_->places[place];
    return location.line > 0 && location.file < std::ssize(files_) ? &files_[location.file] : nullptr;
}

Span CodePages::statement_at(const runtime::Call& call) const {
    const std::vector<image::Instruction>& code = image_->functions[static_cast<std::size_t>(call.function)].code;
    const Span own = image_->places[call.place].span;
    for (int pc = call.pc; pc >= 0; --pc) {
        if (code[pc].op != image::Op::statement) continue;
        const Span statement = image_->places[code[pc].place].span;
        if (statement.begin > own.begin || statement.end < own.end) break;
        return statement;
    }
    return own;
}

std::vector<api::Line> CodePages::lines_around(const runtime::Call& call) const {
    constexpr int most_each_way = 60;
    const File* file = file_at(call.place);
    if (file == nullptr) return {};
    const Listing& listing = file->listing;
    const image::Location& here = image_->places[call.place];
    Span body = here.span;
    for (const image::Instruction& instruction : image_->functions[static_cast<std::size_t>(call.function)].code) {
        if (instruction.op != image::Op::statement || file_at(instruction.place) != file) continue;
        const Span span = image_->places[instruction.place].span;
        body = {std::min(body.begin, span.begin), std::max(body.end, span.end)};
    }
    // A statement that holds a block or a lambda is marked only on the line at hand.
    Span active = statement_at(call);
    if (listing.source().slice(active).find('{') != std::string_view::npos) {
        const Span line = listing.source().line_span(here.line);
        active = {std::max(active.begin, line.begin), std::min(active.end, line.end)};
    }
    std::vector<api::Line> lines;
    // The braces around the initialisers of static fields are those of the whole class.
    const bool is_method = !image_->functions[static_cast<std::size_t>(call.function)].name.starts_with("static ") &&
                           has_block(listing, body);
    for (const int line : listing.lines_in(is_method ? widened_to_method(listing, body) : balanced(listing, body))) {
        if (std::abs(line - here.line) > most_each_way || is_header_comment(listing.source(), line)) continue;
        lines.push_back(line_view(listing, file->tooltips, line, active));
        if (line == here.line) lines.back().mark = api::LineMark::active;
    }
    return lines;
}

api::Line CodePages::line_at(std::uint32_t place) const {
    const File* file = file_at(place);
    return file == nullptr ? api::Line() : line_view(file->listing, file->tooltips, image_->places[place].line);
}

std::vector<api::Line> CodePages::lines_in(Span span) const {
    std::vector<api::Line> lines;
    for (const int line : first().lines_in(span)) lines.push_back(line_view(first(), files_.front().tooltips, line));
    return lines;
}

}  // namespace interleave::game
