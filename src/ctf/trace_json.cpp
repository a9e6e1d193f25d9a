// Writes squares, tries and settings as JSON.
#include "src/ctf/trace_json.h"

#include <nlohmann/json.hpp>
#include <string>

namespace interleave::ctf {

nlohmann::ordered_json json_of(Square square) {
    return nlohmann::ordered_json::array({square.x, square.y});
}

nlohmann::ordered_json json_of(const Try& attempt) {
    return {{"team", name_of(attempt.team)},
            {"player", attempt.player},
            {"from", json_of(attempt.from)},
            {"to", json_of(attempt.to)}};
}

nlohmann::ordered_json json_of(std::span<const Try> trace) {
    nlohmann::ordered_json list = nlohmann::ordered_json::array();
    for (const Try& attempt : trace) list.push_back(json_of(attempt));
    return list;
}

nlohmann::ordered_json json_of(const Settings& settings) {
    return {{"red", name_of(settings.strategy.red)},
            {"blue", name_of(settings.strategy.blue)},
            {"quantum", settings.quantum}};
}

}  // namespace interleave::ctf
