#include "tests/game/core/player.h"

#include <algorithm>
#include <stdexcept>

namespace interleave::game {
namespace {

const Json& item_with(const Json& items, const std::string& field, const std::string& value) {
    for (const Json& item : items) {
        if (item.at(field) == value) return item;
    }
    throw std::runtime_error("no " + value + " in " + items.dump());
}

}  // namespace

Json Player::ask(const std::string& type, Json fields) const {
    fields["type"] = type;
    Json response = send(fields);
    if (response.contains("error")) throw std::runtime_error(type + ": " + response.dump());
    return response;
}

Json Player::ask_here(const std::string& type, Json fields) const {
    fields["level"] = level_;
    fields["moves"] = screen.at("moves");
    return ask(type, fields);
}

void Player::open(const Json& level) {
    level_ = level;
    plan_ = nullptr;
    most_columns = 0;
    go_to(Json::array());
}

void Player::go_to(const Json& moves) {
    screen = ask("position", {{"level", level_}, {"moves", moves}});
    if (screen.at("ask_solver").get<bool>()) screen = ask("judge", {{"level", level_}, {"moves", moves}});
    const std::vector<std::string> statuses = each(screen.at("threads"), "status");
    most_columns =
        std::max(most_columns, static_cast<int>(std::ssize(statuses) - std::ranges::count(statuses, "ended")));
}

const Json& Player::box(const std::string& label) const {
    return item_with(screen.at("objects"), "label", label);
}

const Json& Player::shared(const std::string& name) const {
    return item_with(screen.at("shared"), "name", name);
}

void Player::play(const Json& moves) {
    Json all = screen.at("moves");
    all.insert(all.end(), moves.begin(), moves.end());
    go_to(all);
}

void Player::press(int index, const std::string& control_name, int option) {
    play(control(index, control_name).at("options").at(option).at("moves"));
}

Json Player::all_hints() {
    const Json answer = ask_here("hint", {{"depth", 100}, {"plan", plan_}});
    EXPECT_EQ(answer.at("more"), false);
    plan_ = answer.at("plan");
    return answer.at("hints");
}

void Player::win_by_hints() {
    for (presses = 0; screen.at("win").is_null(); ++presses) {
        ASSERT_LT(presses, 500) << "the hints go round in circles";
        const Json earlier_plan = plan_;
        const Json hints = all_hints();
        if (hints.back().at("kind") == "safe") {
            ASSERT_EQ(screen["level"]["uses"]["claim"], true);
            screen = ask_here("claim").at("screen");
            continue;
        }
        ASSERT_EQ(hints.back().at("kind"), "trace") << hints.back();
        ASSERT_TRUE(earlier_plan.is_null() || earlier_plan == plan_) << "the hints left their trace";
        const Json& move = hints.at(hints.size() - 2);
        const std::string name = move.at("control");
        const int mover = move.at("thread");
        ASSERT_TRUE(name == "advance" || screen["level"]["uses"][name] == true) << name << " is hidden";
        const Json& button = name == "swap" ? thread(mover).at("run").at(move.at("run_index").get<int>()).at("up")
                                            : control(mover, name);
        ASSERT_EQ(button.at("options").at(move.at("option").get<int>()).at("moves"), move.at("moves"));
        play(move.at("moves"));
    }
}

std::vector<std::string> each(const Json& items, const std::string& field) {
    std::vector<std::string> values;
    for (const Json& item : items) values.push_back(str(item.at(field)));
    return values;
}

std::vector<std::string> values_of(const Json& variables) {
    std::vector<std::string> values;
    for (const Json& variable : variables)
        values.push_back(str(variable.at("name")) + " = " + str(variable.at("value")));
    return values;
}

std::string text_of(const Json& tokens) {
    std::string text;
    for (const std::string& piece : each(tokens, "text")) text += piece;
    return text;
}

std::string str(const Json& text) {
    return text.is_string() ? text.get<std::string>() : text.dump();
}

}  // namespace interleave::game
