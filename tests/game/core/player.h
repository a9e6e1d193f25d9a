// Plays through the core as a view does, using nothing but what its responses offer.
#pragma once
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "game/core/json_request.h"

namespace interleave::game {

using Json = nlohmann::json;

class Player {
public:
    explicit Player(const LevelFiles* own_levels = nullptr) : game_(progress_, own_levels) {}

    [[nodiscard]] Json send(const Json& request) const {
        return Json::parse(JsonRequest(request.dump()).answer(game_, limits));
    }
    // Throws on a failure.
    Json ask(const std::string& type, Json fields = Json::object()) const;  // NOLINT(modernize-use-nodiscard)
    // The same, about the present position.
    Json ask_here(const std::string& type, Json fields = Json::object()) const;  // NOLINT(modernize-use-nodiscard)

    void open(const Json& level);
    void open_text(const std::string& text) { open({{"text", text}}); }
    void go_to(const Json& moves);
    void play(const Json& moves);
    void press(int index, const std::string& control, int option = 0);

    [[nodiscard]] const Json& thread(int index) const { return screen.at("threads").at(index); }
    [[nodiscard]] const Json& control(int index, const std::string& name) const {
        return thread(index).at("controls").at(name);
    }
    // Throws if the screen has none of that name.
    [[nodiscard]] const Json& box(const std::string& label) const;
    [[nodiscard]] const Json& shared(const std::string& name) const;
    // Every hint for the position, staying on the plan of the last ones.
    Json all_hints();
    // Follows hints to a win, and checks that each names a control that makes its moves.
    void win_by_hints();

    Json screen;
    int presses = 0;       // that win_by_hints() took
    int most_columns = 0;  // of threads that had not ended, since the level was opened
    SearchOptions limits{.workers = 1};

private:
    ProgressStore progress_;
    Game game_;
    Json level_;
    Json plan_;
};

// The field of each item.
[[nodiscard]] std::vector<std::string> each(const Json& items, const std::string& field);
// "name = value" for each variable or field.
[[nodiscard]] std::vector<std::string> values_of(const Json& variables);
[[nodiscard]] std::string text_of(const Json& tokens);
[[nodiscard]] std::string str(const Json& text);

}  // namespace interleave::game
