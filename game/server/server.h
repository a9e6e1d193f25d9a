// Serves the game's page and its core to a browser on the same machine.
#pragma once
#include <cstddef>
#include <functional>
#include <memory>
#include <span>
#include <string>

#include "game/core/game.h"
#include "src/shipped/embedded.h"

namespace interleave::game {

class Server {
public:
    // Room for a level and a repair of it, each of the largest size.
    static constexpr std::size_t most_request_bytes = std::size_t{10} << 20;

    // The game and the page's files must outlive the server. All searches share the limits; see Jobs.
    Server(const Game& game, std::span<const EmbeddedFile> page, SearchOptions limits);
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;
    ~Server();

    // On loopback only. Port 0 means any free one. False if the port can't be had.
    [[nodiscard]] bool bind(int port);
    [[nodiscard]] int port() const;
    // "http://127.0.0.1:7420/"
    [[nodiscard]] std::string address() const;

    // Once bound. Until the player quits, or `should_stop`, which is asked many times a second, says so.
    void run(const std::function<bool()>& should_stop);

private:
    class Routes;
    std::unique_ptr<Routes> routes_;
};

}  // namespace interleave::game
