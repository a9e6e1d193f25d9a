#include "game/core/model/difference.h"

#include <algorithm>

namespace interleave::game {

// A longest common subsequence. Texts too long for its table are compared only from the top.
std::vector<LineChange> difference(const Listing& old_text, const Listing& new_text) {
    constexpr std::size_t most_cells = std::size_t{1} << 22;
    const std::vector<int> olds = old_text.lines_in(old_text.code());
    const std::vector<int> news = new_text.lines_in(new_text.code());
    const auto match = [&](std::size_t i, std::size_t j) {
        return old_text.source().trimmed_line(olds[i]) == new_text.source().trimmed_line(news[j]);
    };
    const std::size_t width = news.size() + 1;
    const bool has_table = olds.size() < most_cells / width;
    std::vector<int> table(has_table ? (olds.size() + 1) * width : 0);
    const auto common = [&](std::size_t i, std::size_t j) { return has_table ? table[(i * width) + j] : 0; };
    for (std::size_t i = olds.size(); has_table && i-- > 0;) {
        for (std::size_t j = news.size(); j-- > 0;) {
            table[(i * width) + j] =
                match(i, j) ? common(i + 1, j + 1) + 1 : std::max(common(i + 1, j), common(i, j + 1));
        }
    }

    std::vector<LineChange> changes;
    for (std::size_t i = 0, j = 0; i < olds.size() || j < news.size();) {
        if (i < olds.size() && j < news.size() && match(i, j)) {
            changes.push_back({LineChange::Kind::same, news[j++], olds[i++]});
        } else if (i < olds.size() && (j == news.size() || common(i + 1, j) >= common(i, j + 1))) {
            changes.push_back({LineChange::Kind::removed, olds[i], olds[i]});
            ++i;
        } else {
            changes.push_back({LineChange::Kind::added, news[j++], i == 0 ? 1 : olds[i - 1]});
        }
    }
    return changes;
}

}  // namespace interleave::game
