// Finds the lines that start a thread, but were probably meant as something else.
#include "src/language/parse/heading_slips.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <map>
#include <set>

#include "src/language/unicode.h"
#include "src/language/wording.h"

namespace interleave::language {
namespace {

using Doubt = std::optional<std::string>;

bool is_small_letter(char c) {
    return c >= 'a' && c <= 'z';
}

bool is_numeral(char c) {
    return c >= '0' && c <= '9';
}

std::vector<Token> tokens_of(std::string_view text) {
    std::vector<Token> tokens;
    Lexer().read_line(text, tokens);
    return tokens;
}

// `while (...)`, `critical_section()` or `Monitor.Enter(...)`.
bool is_surely_code(std::span<const Token> words) {
    if (words.size() > 1 && words[0].text == "else") return words[1].text == "if";
    if (words.size() > 1 && words[1].text == "(") {
        const CatalogEntry* entry = find_entry("", words[0].text);
        return entry != nullptr && (entry->kind == EntryKind::keyword || entry->calling);
    }
    return words.size() > 3 && words[1].text == "." && words[3].text == "(" &&
           find_entry(words[0].text, words[2].text) != nullptr;
}

// A name such as `WORKER(2)`, cut where a number of threads would begin.
struct CountedName {
    std::string_view stem;
    std::string_view count;
};

CountedName counted_name(std::string_view name) {
    constexpr auto signs = std::to_array<std::string_view>({"(", "<", "*", "]", "×", "（", "［", "【"});
    std::size_t cut = name.size();
    for (const std::string_view sign : signs) cut = std::min(cut, name.find(sign));
    const std::size_t times = std::min(name.rfind(" x"), name.rfind(" X"));
    if (times != std::string_view::npos &&
        std::ranges::all_of(without_blanks_around(name.substr(times + 2)), is_numeral))
        cut = std::min(cut, times);
    if (cut < name.size()) return {without_blanks_around(name.substr(0, cut)), name.substr(cut)};
    const std::size_t space = name.find(' ');
    if (space != std::string_view::npos && std::ranges::all_of(name.substr(0, space), is_numeral))
        return {name.substr(space + 1), name.substr(0, space)};
    return {name, {}};
}

// The depth of braces at the end, and the least on the way.
std::pair<int, int> depths_of_braces(const Section& section) {
    int depth = 0;
    int least = 0;
    for (const Token& token : section.tokens) {
        if (token.text == "{") ++depth;
        if (token.text == "}") least = std::min(least, --depth);
    }
    return {depth, least};
}

class HeadingChecker {
public:
    HeadingChecker(const Source& source, std::span<const Section> sections) : source_(source) {
        for (const Section& section : sections) {
            ++stems_[counted_name(section.name).stem];
            if (section.kind != SectionKind::thread)
                special_names_.insert(find_ignoring_case(EntryKind::section, section.name)->name);
            if (section.kind != SectionKind::global) continue;
            for (const Token& token : section.tokens) {
                if (token.kind == TokenKind::name) global_names_.insert(token.text);
            }
        }
    }

    void refuse_if_no_name(const Section& section, const Section* above) const {
        const std::string start = in_ticks(section.heading) + " would start a new thread";
        if (section.name.starts_with("# ")) refuse(section, start + "; a comment starts with `//`, not `#`");
        if (is_surely_code(tokens_of(section.name))) {
            refuse(section, start + "; C# has no colon here: a statement ends in `;`, and a body goes in braces");
        }
        if (above != nullptr && depths_of_braces(*above).first > 0 && depths_of_braces(section).second < 0) {
            refuse(section, start + " in the middle of a block; remove the line, or start it with `//`");
        }
    }

    [[nodiscard]] Doubt doubt_about(const Section& section, const Section* above) const {
        if (Doubt doubt = as_special_section(section.name)) return doubt;
        if (Doubt doubt = as_code(section.name)) return doubt;
        if (Doubt doubt = as_several_threads(section)) return doubt;
        return as_remark(section, above);
    }

private:
    [[nodiscard]] Doubt as_special_section(std::string_view name) const {
        const std::string_view first_word = name.substr(0, name.find_first_of(" _-("));
        for (const CatalogEntry& entry : catalog()) {
            if (entry.kind != EntryKind::section || special_names_.contains(entry.name)) continue;
            if (first_word == entry.name || !did_you_mean(first_word, {entry.name}).empty() ||
                !did_you_mean(name, {entry.name}).empty()) {
                return "starts an ordinary thread; did you mean " + in_ticks(entry.name) + "?";
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] Doubt as_code(std::string_view name) const {
        const std::vector<Token> words = tokens_of(name);
        const std::string_view first = words.front().text;
        const std::string_view second = words.size() > 1 ? words[1].text : "";
        const bool starts_statement = words.front().kind == TokenKind::keyword || first == "atomic" ||
                                      first == "failure" || first == "elif" || first == "def";
        const bool uses_global = global_names_.contains(first) && (second == "(" || second == ".");
        if (!starts_statement && !uses_global && second != "++" && second != "--") return std::nullopt;
        return "starts a new thread; if it is meant as code, C# has no colon here: a statement ends in `;`, and a body "
               "goes in braces";
    }

    [[nodiscard]] Doubt as_several_threads(const Section& section) const {
        const auto [stem, count] = counted_name(section.name);
        // `Reader (1)` beside `Reader (2)` is a name.
        if (stem.empty() || !section.count.empty() || stems_.at(stem) > 1) return std::nullopt;
        const std::size_t digits = std::ranges::find_if(count, is_numeral) - count.begin();
        std::string_view number = count.substr(digits, count.find_first_not_of("0123456789", digits) - digits);
        for (const Token& token : tokens_of(count)) {
            if (global_names_.contains(token.text)) number = token.text;
        }
        if (number.empty()) return std::nullopt;
        return "starts one thread; for several, write " +
               in_ticks(std::string(stem) + "[" + std::string(number) + "]:");
    }

    [[nodiscard]] Doubt as_remark(const Section& section, const Section* above) const {
        const std::string_view name = section.name;
        const bool has_a_mark = std::ispunct(static_cast<unsigned char>(name.front())) != 0 && name.front() != '_' &&
                                !std::ranges::any_of(name.substr(1, 1), is_numeral);
        const bool follows_code = above != nullptr && above->kind != SectionKind::global && section.count.empty();
        if (!has_a_mark && !(follows_code && stands_out(section, *above))) return std::nullopt;
        return "starts a new thread, so the code below it is not that of the section above; if it is meant as a "
               "comment or a label, start it with `//`";
    }

    // Whether the line is unlike the heading above it, as one that is no heading would be.
    [[nodiscard]] bool stands_out(const Section& section, const Section& above) const {
        const Position position = position_of(section);
        if (above.tokens.empty() && above.kind == SectionKind::thread && !section.tokens.empty()) return true;
        if (position.column > position_of(above).column &&
            source_.trimmed_line(position.line).starts_with(section.heading))
            return true;
        const bool is_prose =
            is_small_letter(section.name.front()) ||
            (section.name.find(' ') != std::string_view::npos && std::ranges::any_of(section.name, is_small_letter));
        return is_prose && std::ranges::none_of(above.name, is_small_letter) &&
               !source_.trimmed_line(position.line - 1).empty();
    }

    [[nodiscard]] Position position_of(const Section& section) const {
        return source_.position(source_.span_of(section.heading).begin);
    }

    [[noreturn]] void refuse(const Section& section, const std::string& cause) const {
        throw InputError(source_, source_.span_of(section.heading), cause);
    }

    const Source& source_;
    std::map<std::string_view, int> stems_;
    std::set<std::string_view> special_names_;
    std::set<std::string_view> global_names_;
};

}  // namespace

void check_headings(const Source& source, std::span<const Section> sections, Warnings& warnings) {
    const HeadingChecker checker(source, sections);
    const Section* above = nullptr;
    for (const Section& section : sections) {
        if (section.kind == SectionKind::thread) {
            checker.refuse_if_no_name(section, above);
            if (const Doubt doubt = checker.doubt_about(section, above)) {
                const Span heading = source.span_of(section.heading);
                warnings.add(heading, in_ticks(section.heading) + " " + *doubt, {heading.end, section.code.end});
            }
        }
        above = &section;
    }
}

}  // namespace interleave::language
