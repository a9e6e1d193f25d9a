// What all screens share: the display, the keyboard and the core.
#pragma once
#include <chrono>
#include <deque>
#include <functional>
#include <optional>
#include <set>
#include <string>

#include "game/terminal/display.h"
#include "game/terminal/terminal_game.h"

namespace interleave::terminal {

enum class CancelBy : std::uint8_t { escape, any_key };

class Session {
public:
    static constexpr std::chrono::milliseconds idle_period{500};

    Session(const game::Game& game, SearchOptions limits) : game_(&game), limits_(std::move(limits)) {}

    // Never less than the screens can be laid out in.
    [[nodiscard]] static int width();
    [[nodiscard]] static int height();
    void draw(const Rows& rows) const;
    [[nodiscard]] Key next_key(std::chrono::milliseconds patience = idle_period);

    // Both throw game::RequestError.
    template <class Request>
    typename Request::Response ask(const Request& request) {
        return response_in(game_->ask(request, limits_));
    }
    // For a request that may take long. Nothing if the player cancelled it.
    template <class Request>
    std::optional<typename Request::Response> search(const Request& request, CancelBy cancel = CancelBy::escape) {
        game::Reply<typename Request::Response> reply;
        if (!wait_for([&](const SearchOptions& options) { reply = game_->ask(request, options); }, cancel))
            return std::nullopt;
        return response_in(std::move(reply));
    }

    // Whether a file given to `play PATH` has changed since the last call.
    [[nodiscard]] bool have_files_changed();
    // What the core wants the player told, once.
    [[nodiscard]] std::string take_notice();

    // A level stays "with hints" while the game runs, also after a visit to the menu.
    void note_hinted(const std::string& id) { hinted_.insert(id); }
    [[nodiscard]] bool is_hinted(const std::string& id) const { return hinted_.contains(id); }

private:
    // False if the player cancelled it.
    bool wait_for(const std::function<void(const SearchOptions&)>& work, CancelBy cancel);

    template <class Response>
    Response response_in(game::Reply<Response> reply) {
        if (reply.news.notice) notice_ = *reply.news.notice;
        return std::move(reply.response);
    }

    const game::Game* game_;
    SearchOptions limits_;
    Display display_;
    std::deque<Key> typed_ahead_;
    std::optional<std::string> stamp_;
    std::string notice_;
    std::set<std::string> hinted_;
};

}  // namespace interleave::terminal
