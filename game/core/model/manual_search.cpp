#include "game/core/model/manual_search.h"

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <sstream>

#include "src/language/catalog.h"
#include "src/language/unicode.h"

namespace interleave::game {
namespace {

using SearchWords = std::vector<std::string>;

// Best first. Only the first minds letter case, which tells `FINALLY` from `finally`.
enum class SearchFit : std::uint8_t { name, title, alias, member, in_title, in_names, in_summary, in_text };

// Without the arguments of a call or a type, or the end of a statement.
std::string_view without_syntax(std::string_view query) {
    query = without_blanks_around(query);
    return without_blanks_around(query.substr(0, query.find_first_of("(<[;", 1)));
}

// In lower case, and split at what joins the parts of a name. An operator stays whole.
SearchWords search_words(std::string_view text) {
    std::string spaced = ascii_lower_case(text);
    std::ranges::replace_if(
        spaced, [](char letter) { return std::string_view("-_.:").find(letter) != std::string_view::npos; }, ' ');
    std::istringstream stream(spaced);
    SearchWords words;
    for (std::string word; stream >> word;) words.push_back(word);
    return words.empty() ? SearchWords{std::string(text)} : words;
}

bool mentions_all(std::string_view text, const SearchWords& words) {
    const std::string lower = ascii_lower_case(text);
    return std::ranges::all_of(words, [&](const std::string& word) { return lower.find(word) != std::string::npos; });
}

std::vector<std::string> language_names_of(const ManualEntry& entry) {
    std::vector<std::string> names;
    for (const CatalogEntry& word : catalog()) {
        if (word.manual != entry.id) continue;
        names.push_back(word.spelling());
        names.emplace_back(word.name);
    }
    return names;
}

std::string text_as_shown(const Manual& manual, const ManualEntry& entry) {
    std::string text;
    const auto add = [&](const std::string& paragraph) {
        for (const InlineText& piece : manual.pieces(paragraph)) text += piece.text;
        text += ' ';
    };
    std::ranges::for_each(entry.body, add);
    add(entry.dotnet);
    return text;
}

std::optional<SearchFit> fit_of(const Manual& manual, const ManualEntry& entry, std::string_view query) {
    const SearchWords words = search_words(query);
    std::vector<std::string> names = language_names_of(entry);
    if (std::ranges::count(names, query) > 0) return SearchFit::name;
    if (search_words(entry.title) == words) return SearchFit::title;

    const bool has_member = std::ranges::count(names, query.substr(query.rfind('.') + 1)) > 0;
    names.insert(names.end(), entry.aliases.begin(), entry.aliases.end());
    names.push_back(entry.id);
    if (std::ranges::count(names, words, search_words) > 0) return SearchFit::alias;
    if (has_member) return SearchFit::member;

    std::string text = entry.title;
    if (mentions_all(text, words)) return SearchFit::in_title;
    for (const std::string& name : names) text += " " + name;
    if (mentions_all(text, words)) return SearchFit::in_names;
    text += " " + entry.summary;
    if (mentions_all(text, words)) return SearchFit::in_summary;
    if (mentions_all(text + " " + text_as_shown(manual, entry), words)) return SearchFit::in_text;
    return std::nullopt;
}

}  // namespace

std::vector<std::string> search_manual(const Manual& manual, std::string_view query) {
    std::multimap<SearchFit, std::string> found;
    for (const ManualCategory& category : manual.categories()) {
        for (const ManualEntry& entry : category.entries) {
            if (const auto fit = fit_of(manual, entry, without_syntax(query))) found.emplace(*fit, entry.id);
        }
    }
    std::vector<std::string> ids;
    ids.reserve(found.size());
    for (const auto& [fit, id] : found) ids.push_back(id);
    return ids;
}

}  // namespace interleave::game
