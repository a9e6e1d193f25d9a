// The main menu, and the requests about levels' files and saved progress.
#include "game/core/views/handlers.h"
#include "game/core/views/parts.h"

namespace interleave::game {
namespace {

Json menu_level_view(const LevelEntry& entry, const SavedProgress& progress) {
    Json view = link_view(entry);
    view["error"] = text_or_null(entry.error);
    view["result"] = nullptr;
    view["repair"] = nullptr;
    if (const auto won = progress.levels.find(entry.progress_key); won != progress.levels.end()) {
        const LevelResult& result = won->second;
        view["result"] = {{"moves", or_null(result.moves)}, {"hinted", result.hinted}, {"par", or_null(entry.par)}};
        if (result.moves && entry.offers_repair) view["repair"] = "open";
    }
    if (progress.repairs.contains(entry.progress_key)) view["repair"] = "repaired";
    return view;
}

}  // namespace

Json show_menu(Call& call) {
    const Library& library = call.library();
    const SavedProgress progress = call.progress();
    const std::optional<Chapter> own = library.own_chapter();
    Json menu{{"title", "Parallel Programming Simulator"},
              {"chapters", Json::array()},
              {"next", nullptr},
              {"start", own && own->levels.size() == 1 ? Json(own->levels.front().id) : Json()},
              {"watched", !library.stamp().empty()}};
    const auto add = [&](const Chapter& chapter) {
        Json levels = Json::array();
        for (const LevelEntry& entry : chapter.levels) {
            levels.push_back(menu_level_view(entry, progress));
            const bool is_open = entry.error.empty() && !progress.levels.contains(entry.progress_key);
            if (is_open && menu["next"].is_null()) menu["next"] = link_view(entry);
        }
        menu["chapters"].push_back({{"id", chapter.id},
                                    {"title", chapter.title},
                                    {"summary", chapter.summary},
                                    {"levels", std::move(levels)}});
    };
    if (own) add(*own);
    for (const Chapter& chapter : library.campaign()) add(chapter);
    return menu;
}

Json show_source(Call& call) {
    const Json& reference = call.field("level");
    if (!reference.contains("id")) {
        return {{"name", reference.value("name", "Untitled.level")}, {"text", reference.at("text").get<std::string>()}};
    }
    const auto id = reference.at("id").get<std::string>();
    const std::optional<std::string> text = call.library().text_of(id);
    if (!text) throw RequestError(FailureKind::not_found, "There is no level `" + id + "`.");
    return {{"name", id.substr(id.rfind('/') + 1) + ".level"}, {"text", *text}};
}

Json show_stamp(Call& call) {
    return {{"stamp", call.library().stamp()}};
}

Json export_progress(Call& call) {
    return {{"progress", progress_to_json(call.progress())}};
}

Json import_progress(Call& call) {
    try {
        call.record(progress_from_json(call.field("progress")));
    } catch (const BadProgress& fault) {
        throw RequestError(FailureKind::bad_request, std::string("This progress can't be read: ") + fault.what() + ".");
    }
    return export_progress(call);
}

}  // namespace interleave::game
