#include "game/core/game.h"

#include "game/core/loading.h"
#include "game/core/model/library.h"
#include "game/core/views/parts.h"
#include "solver/search/budget.h"

namespace interleave::game {
namespace {

std::optional<RequestError> failure_of(const std::function<void(Call&)>& handle, Call& call) {
    try {
        handle(call);
        return std::nullopt;
    } catch (const RequestError& error) {
        return error;
    } catch (const InputError& error) {
        return RequestError(api::FailureKind::bad_level, error.what(), problem_view(error));
    } catch (const LimitReached& limit) {
        return RequestError(api::FailureKind::cancelled,
                            "This could not be finished: " + limit_clause(limit.reason()) + ".");
    } catch (const std::exception& error) {
        return RequestError(api::FailureKind::internal, error.what());
    }
}

}  // namespace

Game::Game(ProgressStore& progress, const LevelFiles* own_levels)
    : progress_(&progress), library_(std::make_unique<Library>(load_playable, own_levels)) {}

Game::~Game() = default;

api::News Game::run(const SearchOptions& search, const std::function<void(Call&)>& handle) const {
    progress_->retry();
    Call call(search, *library_, *progress_);
    const std::optional<RequestError> failure = failure_of(handle, call);
    if (call.is_cancelled()) throw cancellation();
    if (failure) throw RequestError(*failure);
    api::News news{.progress_changed = call.has_changed_progress()};
    if (std::string notice = progress_->take_notice(); !notice.empty()) news.notice = std::move(notice);
    return news;
}

RequestError cancellation() {
    return {api::FailureKind::cancelled, "The search was cancelled."};
}

}  // namespace interleave::game
