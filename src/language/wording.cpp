// The pieces that error messages are made of.
#include "src/language/wording.h"

#include <algorithm>
#include <array>
#include <numeric>

#include "src/language/unicode.h"

namespace interleave {
namespace {

constexpr std::size_t longest_quotation = 64;
constexpr std::size_t most_choices = 12;
constexpr std::size_t most_slips = 3;

// Edits that turn one into the other, where a swap of neighbours is one. Neither is longer than a quotation.
std::size_t slips_between(std::string_view a, std::string_view b) {
    std::array<std::array<std::size_t, longest_quotation + 1>, 3> rows{};
    std::iota(rows[0].begin(), rows[0].end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        auto& row = rows[i % 3];
        const auto& above = rows[(i - 1) % 3];
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = std::min(row[j], rows[(i - 2) % 3][j - 2] + 1);
            }
        }
    }
    return rows[a.size() % 3][b.size()];
}

}  // namespace

std::string in_ticks(std::string_view text) {
    std::size_t end = std::min({text.size(), text.find('\n'), longest_quotation});
    while (end > 0 && end < text.size() && continues_character(text[end])) --end;
    std::string shown = "`";
    for (std::string_view rest = text.substr(0, end); !rest.empty();) {
        const Character character = first_character(rest);
        shown += is_invisible(character.code) ? "<" + code_point_text(character.code) + ">"
                                              : std::string(rest.substr(0, character.bytes));
        rest.remove_prefix(character.bytes);
    }
    return shown + (end < text.size() ? "...`" : "`");
}

std::string one_of(const Names& names) {
    std::string text;
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (i == most_choices) return text + " or others";
        if (i > 0) text += i + 1 == names.size() ? " or " : ", ";
        text += in_ticks(names[i]);
    }
    return text;
}

std::string did_you_mean(std::string_view typo, const Names& known) {
    if (typo.empty() || typo.size() > longest_quotation) return "";
    const std::string wanted = ascii_lower_case(typo);
    std::size_t too_many = std::min(most_slips, (typo.size() + 1) / 3) + 1;
    std::string_view nearest;
    for (const std::string_view name : known) {
        const std::size_t gap = std::max(name.size(), typo.size()) - std::min(name.size(), typo.size());
        if (gap >= too_many || name.size() > longest_quotation || name == typo) continue;
        const std::size_t slips = slips_between(wanted, ascii_lower_case(name));
        if (slips >= too_many) continue;
        too_many = slips;
        nearest = name;
    }
    return nearest.empty() ? "" : "; did you mean " + in_ticks(nearest) + "?";
}

std::string nearest_or_choices(std::string_view typo, const Names& known) {
    const std::string nearest = did_you_mean(typo, known);
    return nearest.empty() && !known.empty() ? "; write " + one_of(known) : nearest;
}

std::string past_limit(std::string_view what, std::int64_t limit) {
    return std::string(what) + " passes the limit of " + std::to_string(limit);
}

}  // namespace interleave
