#include "game/core/model/progress.h"

#include <algorithm>
#include <utility>

namespace interleave::game {
namespace {

using MoveCount = std::optional<std::uint32_t>;

MoveCount fewer(MoveCount one, MoveCount other) {
    return one && other ? std::min(one, other) : std::max(one, other);
}

MoveCount fewest_unaided(const api::Result& result) {
    if (result.hinted) return std::nullopt;
    return result.unaided_moves ? static_cast<const MoveCount&>(result.unaided_moves) : result.moves;
}

// A win shows that a claim of safety was false, so such a claim lends it nothing.
api::Result better_result(const api::Result& one, const api::Result& other) {
    if (one.moves.has_value() != other.moves.has_value()) return one.moves ? one : other;
    api::Result best{fewer(one.moves, other.moves), one.hinted && other.hinted};
    const MoveCount unaided = fewer(fewest_unaided(one), fewest_unaided(other));
    if (best.moves && unaided > best.moves) best.unaided_moves = *unaided;
    return best;
}

}  // namespace

void SavedProgress::merge(const SavedProgress& other) {
    for (const auto& [id, result] : other.levels) {
        api::Result& best = levels.try_emplace(id, result).first->second;
        best = better_result(best, result);
    }
    for (const auto& [id, result] : other.repairs) {
        api::RepairResult& best = repairs.try_emplace(id, result).first->second;
        best.hinted = best.hinted && result.hinted;
    }
}

SavedProgress ProgressStore::load() {
    const std::scoped_lock lock(mutex_);
    synchronize_and_note();
    return progress_;
}

bool ProgressStore::merge(const SavedProgress& results) {
    const std::scoped_lock lock(mutex_);
    const SavedProgress before = progress_;
    progress_.merge(results);
    const bool is_better = progress_ != before;
    synchronize_and_note();
    return is_better;
}

std::optional<std::string> ProgressStore::save() {
    const std::scoped_lock lock(mutex_);
    if (progress_ == SavedProgress()) return std::nullopt;
    synchronize_and_note();
    return last_report_.is_saved ? std::nullopt : std::optional(last_report_.notice);
}

void ProgressStore::retry() {
    const std::scoped_lock lock(mutex_);
    if (!last_report_.is_saved) synchronize_and_note();
}

std::string ProgressStore::take_notice() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(notice_, {});
}

// A fault that lasts, such as a full disk, is told only once, and not at all once it is over.
void ProgressStore::synchronize_and_note() {
    const Report report = synchronize(progress_);
    if (!last_report_.is_saved && report.is_saved && notice_ == last_report_.notice) notice_.clear();
    if (!report.notice.empty() && report.notice != last_report_.notice) notice_ = report.notice;
    last_report_ = report;
}

}  // namespace interleave::game
