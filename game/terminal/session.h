// What all screens share: the display, the keyboard and the core.
#pragma once
#include <chrono>
#include <deque>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <stdexcept>
#include <string>

#include "game/terminal/display.h"
#include "game/terminal/terminal_game.h"

namespace interleave::terminal {

using Json = nlohmann::json;

// The core answered with an error, which is for the player to read.
class Refusal : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

enum class CancelBy : std::uint8_t { escape, any_key };

class Session {
public:
    static constexpr std::chrono::milliseconds idle_period{500};

    Session(Core core, SearchOptions limits) : core_(std::move(core)), limits_(std::move(limits)) {}

    // Never less than the screens can be laid out in.
    [[nodiscard]] static int width();
    [[nodiscard]] static int height();
    void draw(const Rows& rows) const;
    [[nodiscard]] Key next_key(std::chrono::milliseconds patience = idle_period);

    // Both throw Refusal.
    Json ask(const std::string& type, Json fields);
    // For a request that may take long. Null if the player cancelled it.
    Json search(const std::string& type, Json fields, CancelBy cancel = CancelBy::escape);

    // Whether a file given to `play PATH` has changed since the last call.
    [[nodiscard]] bool have_files_changed();
    // What the core wants the player told, once.
    [[nodiscard]] std::string take_notice();

private:
    Json open_response(const std::string& text);

    Core core_;
    SearchOptions limits_;
    Display display_;
    std::deque<Key> typed_ahead_;
    std::optional<std::string> stamp_;
    std::string notice_;
};

// A field that is a string or null.
[[nodiscard]] std::string text_at(const Json& object, const char* field);

}  // namespace interleave::terminal
