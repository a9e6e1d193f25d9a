// The game as one function from a request to a response; game/web/src/protocol.ts describes both.
#pragma once
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "game/core/call.h"
#include "game/core/model/level_files.h"
#include "game/core/model/progress.h"
#include "solver/search/options.h"

namespace interleave::game {

// Does no I/O of its own. Once all handlers are added, any number of threads may ask at once.
class Game {
public:
    // May throw RequestError, InputError and the exceptions of nlohmann::json; each becomes a failure.
    using Handler = std::function<Json(Call&)>;

    // Both must outlive the game. `own_levels` are the player's, shown before the campaign.
    explicit Game(ProgressStore& progress, const LevelFiles* own_levels = nullptr);
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;
    ~Game();

    void add(const std::string& type, Handler handler);
    // For a request that may take long.
    void add_search(const std::string& type, Handler handler);
    [[nodiscard]] bool is_search(std::string_view type) const;

    // Whatever goes wrong becomes a failure. The timeout covers all of a request's searches.
    [[nodiscard]] std::string respond(std::string_view request, const SearchOptions& search = {}) const;
    [[nodiscard]] Json respond_to(const Json& request, const SearchOptions& search = {}) const;

private:
    struct Route {
        Handler handler;
        bool searches = false;
    };

    [[nodiscard]] Json route(Call& call) const;

    ProgressStore* progress_;
    std::unique_ptr<Library> library_;
    std::map<std::string, Route, std::less<>> routes_;
};

// Stray bytes in users' text, such as a file's name, are replaced.
[[nodiscard]] std::string response_text(const Json& response);

}  // namespace interleave::game
