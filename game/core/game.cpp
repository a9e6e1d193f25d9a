#include "game/core/game.h"

#include <nlohmann/json.hpp>

#include "game/core/ctf/chapter.h"
#include "game/core/model/library.h"
#include "game/core/views/handlers.h"
#include "game/core/views/parts.h"
#include "solver/search/budget.h"

namespace interleave::game {

Game::Game(ProgressStore& progress, const LevelFiles* own_levels)
    : progress_(&progress), library_(std::make_unique<Library>(own_levels)) {
    add("menu", show_menu);
    add("position", show_position);
    add("manual", show_manual);
    add("language", show_language);
    add("source", show_source);
    add("stamp", show_stamp);
    add("progress-export", export_progress);
    add("progress-import", import_progress);
    add("repair-open", open_repair);
    add("repair-hint", give_repair_hints);
    add("workshop-parse", parse_draft);
    add_search("judge", judge_position);
    add_search("hint", give_hints);
    add_search("claim", judge_claim);
    add_search("repair", judge_attempt);
    add_search("workshop", check_draft);
    add_search("map", show_map);
    add("ctf-menu", show_ctf_menu);
    add("ctf-puzzle", show_ctf_puzzle);
    add_search("ctf-hint", give_ctf_hints);
    add_search("ctf-watch", watch_ctf_match);
    add_search("ctf-outcomes", show_ctf_outcomes);
}

Game::~Game() = default;

void Game::add(const std::string& type, Handler handler) {
    routes_[type] = {std::move(handler), false};
}

void Game::add_search(const std::string& type, Handler handler) {
    routes_[type] = {std::move(handler), true};
}

bool Game::is_search(std::string_view type) const {
    const auto found = routes_.find(type);
    return found != routes_.end() && found->second.searches;
}

std::string Game::respond(std::string_view request, const SearchOptions& search) const {
    return response_text(respond_to(Json::parse(request, nullptr, false), search));
}

Json Game::respond_to(const Json& request, const SearchOptions& search) const {
    Call call(request, search, *library_, *progress_);
    Json response = route(call);
    if (call.is_cancelled()) return failure(FailureKind::cancelled, "The search was cancelled.");
    if (response.contains("error")) return response;
    if (call.has_changed_progress()) response["progress_changed"] = true;
    if (const std::string notice = progress_->take_notice(); !notice.empty()) response["notice"] = notice;
    return response;
}

Json Game::route(Call& call) const {
    try {
        if (!call.request().is_object()) return failure(FailureKind::bad_request, "A request is one JSON object.");
        const std::string type = call.text("type");
        const auto found = routes_.find(type);
        if (found == routes_.end()) return failure(FailureKind::bad_request, "There is no request `" + type + "`.");
        return found->second.handler(call);
    } catch (const RequestError& error) {
        return failure(error.kind(), error.what());
    } catch (const InputError& error) {
        Json response = failure(FailureKind::bad_level, error.what());
        response["error"]["problem"] = problem_view(error);
        return response;
    } catch (const Json::exception& error) {
        return failure(FailureKind::bad_request,
                       std::string("A field is missing or of the wrong type: ") + error.what());
    } catch (const LimitReached& limit) {
        return failure(FailureKind::cancelled, "This could not be finished: " + limit_clause(limit.reason()) + ".");
    } catch (const std::exception& error) {
        return failure(FailureKind::internal, error.what());
    }
}

std::string response_text(const Json& response) {
    return response.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace interleave::game
