// Finds the long stretches of a trace that only repeat a few moves, so that a report can leave out their middles.
#pragma once
#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <vector>

namespace interleave {

// From `begin` on, the `period` moves before are made `rounds` more times.
struct Fold {
    std::size_t begin = 0;
    std::size_t period = 1;
    std::size_t rounds = 0;

    [[nodiscard]] std::size_t size() const { return period * rounds; }
    [[nodiscard]] std::size_t end() const { return begin + size(); }
    bool operator==(const Fold&) const = default;
};

struct FoldOptions {
    std::size_t first = 0;            // earlier moves are not looked at
    std::optional<std::size_t> loop;  // no fold hides this move, or reaches across it
    std::size_t margin = 8;           // so many moves are left at each end of a stretch, and twice as many are hidden
};

// In order.
template <class Move>
[[nodiscard]] std::vector<Fold> folds_in(std::span<const Move> moves, const FoldOptions& options) {
    constexpr std::size_t longest_period = 64;
    std::vector<Fold> folds;
    for (std::size_t at = options.first; at < moves.size();) {
        const std::size_t bound =
            options.loop && at < *options.loop ? std::min(*options.loop, moves.size()) : moves.size();
        const std::size_t known = folds.size();
        std::size_t least_end = bound;
        for (std::size_t period = 1; period <= longest_period && folds.size() == known; ++period) {
            std::size_t end = std::min(at + period, bound);
            while (end < bound && moves[end] == moves[end - period]) ++end;
            least_end = std::min(least_end, end);
            const std::size_t begin = at + std::max(options.margin, period);
            if (end >= begin + (3 * options.margin) + period)
                folds.push_back({begin, period, (end - options.margin - begin) / period});
        }
        at = folds.size() == known ? least_end : folds.back().end();
    }
    return folds;
}

// Tells, for moves that are asked about in order, which are hidden.
class FoldWalk {
public:
    explicit FoldWalk(std::span<const Fold> folds) : rest_(folds) {}

    [[nodiscard]] const Fold* hiding(std::size_t move) {
        while (!rest_.empty() && rest_.front().end() <= move) rest_ = rest_.subspan(1);
        return !rest_.empty() && rest_.front().begin <= move ? rest_.data() : nullptr;
    }

private:
    std::span<const Fold> rest_;
};

}  // namespace interleave
