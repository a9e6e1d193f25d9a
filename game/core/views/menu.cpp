// The main menu, and the requests about levels' files and saved progress.
#include "game/core/model/progress_format.h"
#include "game/core/views/handlers.h"
#include "game/core/views/parts.h"

namespace interleave::game {
namespace {

// A file can say that any level was proved safe. Returns the keys of those that it says so of falsely.
std::vector<std::string> remove_false_proofs(const Library& library, SavedProgress& progress) {
    std::vector<std::string> keys;
    for (const auto& [key, result] : progress.levels) {
        if (!result.moves && library.can_be_won(key)) keys.push_back(key);
    }
    for (const std::string& key : keys) progress.levels.erase(key);
    return keys;
}

api::MenuLevel menu_level_view(const LevelEntry& entry, const SavedProgress& progress) {
    api::MenuLevel view{link_view(entry)};
    view.error = unless_empty(entry.error);
    if (const auto won = progress.levels.find(entry.progress_key); won != progress.levels.end()) {
        view.result = api::MenuResult{won->second, entry.par};
        if (won->second.moves && entry.offers_repair) view.repair = api::RepairStatus::open;
    }
    if (progress.repairs.contains(entry.progress_key)) view.repair = api::RepairStatus::repaired;
    return view;
}

SavedProgress progress_in(const api::ProgressImportRequest& request) {
    try {
        if (request.text) return parse_progress(*request.text);
        if (request.progress) return read_progress(*request.progress);
    } catch (const BadProgress& fault) {
        throw RequestError(api::FailureKind::bad_request,
                           std::string("This progress can't be read: ") + fault.what() + ".");
    }
    throw RequestError(api::FailureKind::bad_request, "The request's `progress` is missing.");
}

}  // namespace

api::Menu answer(Call& call, const api::MenuRequest& /*request*/) {
    const Library& library = call.library();
    SavedProgress progress = call.progress();
    remove_false_proofs(library, progress);
    const std::optional<Chapter> own = library.own_chapter();
    api::Menu menu{.title = "Parallel Programming Simulator", .watched = !library.stamp().empty()};
    if (own && own->levels.size() == 1) {
        menu.start = own->levels.front().id;
        if (const std::optional<api::Moves> moves = library.opening_moves()) menu.start_moves = *moves;
    }
    const auto add = [&](const Chapter& chapter) {
        api::MenuChapter view{chapter.id, chapter.title, chapter.summary};
        for (const LevelEntry& entry : chapter.levels) {
            const api::MenuLevel& level = view.levels.emplace_back(menu_level_view(entry, progress));
            if (!level.error && !level.result && !menu.next) menu.next = link_view(entry);
        }
        menu.chapters.push_back(std::move(view));
    };
    if (own) add(*own);
    for (const Chapter& chapter : library.campaign()) add(chapter);
    return menu;
}

api::EndlessMenu answer(Call& call, const api::EndlessRequest& request) {
    constexpr int most_wins_listed = 5;
    const std::optional<EndlessPuzzle> today = puzzle_of_day(request.date);
    if (!today) throw RequestError(api::FailureKind::bad_request, "The request's `date` must be a date as YYYY-MM-DD.");
    SavedProgress progress = call.progress();
    remove_false_proofs(call.library(), progress);
    const auto view_of = [&](const EndlessPuzzle& puzzle) {
        return api::EndlessLevel{menu_level_view(entry_of(puzzle), progress), puzzle.order.difficulty};
    };
    int next = 1;
    while (progress.levels.contains(puzzle_of_run(next).id)) ++next;
    api::EndlessMenu menu{view_of(*today)};
    for (int number = std::max(1, next - most_wins_listed); number <= next; ++number)
        menu.run.push_back(view_of(puzzle_of_run(number)));
    return menu;
}

api::LevelFile answer(Call& call, const api::SourceRequest& request) {
    if (!request.level.id) return {request.level.name.value_or("Untitled.level"), text_in(request.level)};
    const std::string& id = *request.level.id;
    const std::optional<std::string> text = call.library().text_of(id);
    if (!text) throw no_such_level(id);
    const std::string name = id.substr(id.rfind('/') + 1);
    const std::string suffix = call.library().suffix_of(id);
    return {suffix == ".cs" && name.ends_with(suffix) ? name : name + suffix, *text};
}

api::Stamp answer(Call& call, const api::StampRequest& /*request*/) {
    return {call.library().stamp()};
}

api::Progress answer(Call& call, const api::ProgressExportRequest& /*request*/) {
    return {progress_file_of(call.progress()), call.why_unsaved()};
}

api::ImportedProgress answer(Call& call, const api::ProgressImportRequest& request) {
    SavedProgress imported = progress_in(request);
    std::vector<std::string> left_out = remove_false_proofs(call.library(), imported);
    call.record(imported);
    return {answer(call, api::ProgressExportRequest()), std::move(left_out)};
}

}  // namespace interleave::game
