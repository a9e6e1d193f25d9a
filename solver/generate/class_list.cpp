#include "solver/generate/class_list.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <utility>

#include "solver/generate/parts.h"
#include "src/io/terminal_text.h"
#include "src/language/unicode.h"

namespace interleave::generate {
namespace {

constexpr std::size_t most_pupils = 1'000;
constexpr std::size_t longest_stem = 200;
constexpr int most_redraws = 50;

std::string stem_of(std::string_view name) {
    std::string stem;
    while (!name.empty()) {
        const Character next = first_character(name);
        if (is_name_character(next.code)) {
            stem += ascii_lower_case(name.substr(0, next.bytes));
        } else if (!stem.empty() && !stem.ends_with('-')) {
            stem += '-';
        }
        name.remove_prefix(next.bytes);
    }
    if (stem.ends_with('-')) stem.pop_back();
    return stem;
}

// A spreadsheet adds quotes, and separators for its cells.
std::string name_in(std::string row) {
    std::erase(row, '"');
    std::ranges::replace_if(row, [](char sign) { return sign == ',' || sign == ';' || sign == '\t'; }, ' ');
    std::string name;
    for (const std::string& word : pieces_of(row, ' ')) name += (name.empty() ? "" : " ") + word;
    return name;
}

// Such as "Name", or "Last name, First name".
bool is_heading(const std::string& stem) {
    constexpr std::array words{"name", "names", "first",   "last",     "full",  "given",  "family", "surname",
                               "id",   "email", "student", "students", "pupil", "pupils", "class",  "list"};
    return std::ranges::all_of(pieces_of(stem, '-'),
                               [&](const std::string& word) { return std::ranges::count(words, word) > 0; });
}

}  // namespace

std::vector<Pupil> read_class_list(const Source& list) {
    std::vector<Pupil> pupils;
    std::map<std::string, int> lines;
    for (int line = 1; line <= list.line_count(); ++line) {
        const std::string_view row = list.trimmed_line(line);
        Pupil pupil{name_in(std::string(row)), stem_of(row)};
        if (pupil.stem.empty() || row.starts_with('#') || (pupils.empty() && is_heading(pupil.stem))) continue;
        const auto refuse = [&](const std::string& cause) { throw InputError(list, list.span_of(row), cause); };
        if (pupil.stem.size() > longest_stem) refuse("this is too long for a name; put one on each line");
        if (pupils.size() == most_pupils) refuse("a list may have at most " + grouped(most_pupils) + " names");
        if (const auto [earlier, is_new] = lines.emplace(pupil.stem, line); !is_new) {
            refuse("line " + std::to_string(earlier->second) +
                   " has this name too; add something that tells them apart");
        }
        pupils.push_back(std::move(pupil));
    }
    if (pupils.empty()) throw InputError("`" + printable(list.name()) + "` has no names; put one on each line");
    return pupils;
}

std::vector<Handout> handouts_for(const std::vector<Pupil>& pupils, const Order& order) {
    std::vector<Handout> handouts;
    std::set<std::string> codes;
    for (const Pupil& pupil : pupils) {
        for (int draw = 1;; ++draw) {
            if (draw > most_redraws)
                throw InputError("there are too few such puzzles; try with no topic, or a harder one");
            Order own = order;
            own.seed += (order.seed.empty() ? "" : "/") + pupil.stem + (draw == 1 ? "" : "/" + std::to_string(draw));
            Puzzle puzzle = puzzle_for(own);
            if (!codes.insert(puzzle.level.substr(puzzle.level.find("\nGLOBAL:"))).second) continue;
            handouts.push_back({pupil, own.seed, std::move(puzzle)});
            break;
        }
    }
    return handouts;
}

}  // namespace interleave::generate
