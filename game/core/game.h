// The game as one function from a request to its response; game/api describes both.
#pragma once
#include <functional>
#include <memory>

#include "game/core/ctf/chapter.h"
#include "game/core/model/call.h"
#include "game/core/model/level_files.h"
#include "game/core/views/handlers.h"

namespace interleave::game {

template <class Response>
struct Reply {
    Response response;
    api::News news;
};

// Does no I/O of its own. Any number of threads may ask at once.
class Game {
public:
    // Both must outlive the game. `own_levels` are the player's, shown before the campaign.
    explicit Game(ProgressStore& progress, const LevelFiles* own_levels = nullptr);
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;
    ~Game();

    // Whatever goes wrong becomes a RequestError. The timeout covers all of a request's searches.
    template <class Request>
    [[nodiscard]] Reply<typename Request::Response> ask(const Request& request,
                                                        const SearchOptions& search = {}) const {
        Reply<typename Request::Response> reply;
        reply.news = run(search, [&](Call& call) { reply.response = answer(call, request); });
        return reply;
    }

private:
    api::News run(const SearchOptions& search, const std::function<void(Call&)>& handle) const;

    ProgressStore* progress_;
    std::unique_ptr<Library> library_;
};

[[nodiscard]] RequestError cancellation();

}  // namespace interleave::game
