#include "game/core/model/progress.h"

#include <limits>
#include <nlohmann/json.hpp>
#include <utility>

namespace interleave::game {
namespace {

bool was_hinted(const std::string& id, const nlohmann::json& result) {
    const auto hinted = result.find("hinted");
    if (hinted == result.end() || !hinted->is_boolean()) throw BadProgress("`" + id + "` lacks its `hinted`");
    return hinted->get<bool>();
}

std::optional<std::uint32_t> fewest_moves(const std::string& id, const nlohmann::json& result) {
    const auto moves = result.find("moves");
    if (moves != result.end() && moves->is_null()) return std::nullopt;
    if (moves == result.end() || !moves->is_number_integer() || *moves < 0 ||
        *moves > std::numeric_limits<std::uint32_t>::max()) {
        throw BadProgress("the `moves` of `" + id + "` is no count");
    }
    return moves->get<std::uint32_t>();
}

const nlohmann::json& table_in(const nlohmann::json& document, const std::string& name) {
    const auto table = document.find(name);
    if (table == document.end() || !table->is_object()) throw BadProgress("it has no table of `" + name + "`");
    return *table;
}

}  // namespace

void SavedProgress::merge(const SavedProgress& other) {
    for (const auto& [id, result] : other.levels) {
        LevelResult& best = levels.try_emplace(id, result).first->second;
        if (result.moves && (!best.moves || *result.moves < *best.moves)) best.moves = result.moves;
        best.hinted = best.hinted && result.hinted;
    }
    for (const auto& [id, result] : other.repairs) {
        RepairResult& best = repairs.try_emplace(id, result).first->second;
        best.hinted = best.hinted && result.hinted;
    }
}

nlohmann::json progress_to_json(const SavedProgress& progress) {
    auto levels = nlohmann::json::object();
    auto repairs = nlohmann::json::object();
    for (const auto& [id, result] : progress.levels) {
        levels[id] = {{"moves", result.moves ? nlohmann::json(*result.moves) : nullptr}, {"hinted", result.hinted}};
    }
    for (const auto& [id, result] : progress.repairs) repairs[id] = {{"hinted", result.hinted}};
    return {{"version", progress_version}, {"levels", levels}, {"repairs", repairs}};
}

SavedProgress progress_from_json(const nlohmann::json& document) {
    if (!document.is_object()) throw BadProgress("it is not a JSON object");
    const auto version = document.find("version");
    if (version == document.end() || !version->is_number_integer() || *version < 1) {
        throw BadProgress("its `version` is missing, or is no whole number");
    }
    if (*version > progress_version) throw BadProgress("a newer version of the game wrote it", true);
    SavedProgress progress;
    for (const auto& entry : table_in(document, "levels").items()) {
        progress.levels[entry.key()] = {fewest_moves(entry.key(), entry.value()),
                                        was_hinted(entry.key(), entry.value())};
    }
    if (!document.contains("repairs")) return progress;
    for (const auto& entry : table_in(document, "repairs").items()) {
        progress.repairs[entry.key()] = {was_hinted(entry.key(), entry.value())};
    }
    return progress;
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

std::string ProgressStore::take_notice() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(notice_, {});
}

// A fault that lasts, such as a full disk, is told only once.
void ProgressStore::synchronize_and_note() {
    const std::string notice = synchronize(progress_);
    if (!notice.empty() && notice != last_notice_) notice_ = last_notice_ = notice;
}

}  // namespace interleave::game
