// Reads a saved match, and checks each try against the rules.
#include "src/ctf/trace_file.h"

#include <nlohmann/json.hpp>
#include <string>

namespace interleave::ctf {
namespace {

bool is_below(const nlohmann::json& value, int limit) {
    return value.is_number_unsigned() && value.get<std::uint64_t>() < static_cast<std::uint64_t>(limit);
}

const nlohmann::json& field_of(const nlohmann::json& entry, const std::string& key) {
    if (!entry.contains(key)) throw InputError("it has no \"" + key + "\"");
    return entry[key];
}

Square square_in(const nlohmann::json& entry, const std::string& key) {
    const nlohmann::json& pair = field_of(entry, key);
    if (!pair.is_array() || pair.size() != 2 || !is_below(pair[0], max_side) || !is_below(pair[1], max_side)) {
        throw InputError("\"" + key + "\" must be a square of the board, such as [1, 2]");
    }
    return {pair[0].get<std::int16_t>(), pair[1].get<std::int16_t>()};
}

Try try_in(const nlohmann::json& entry) {
    const nlohmann::json& team = field_of(entry, "team");
    if (team != "red" && team != "blue") throw InputError(R"("team" must be "red" or "blue")");
    const nlohmann::json& player = field_of(entry, "player");
    if (!is_below(player, max_players)) throw InputError(R"("player" must be a player's number)");
    return {team == "red" ? Team::red : Team::blue, player.get<int>(), square_in(entry, "from"),
            square_in(entry, "to")};
}

std::string pointer_to_tries(const JsonFile& file, std::optional<Outcome> outcome) {
    const nlohmann::json& root = file.root();
    if (root.contains("format") && root["format"] != 1)
        throw file.error_at("/format", "this version reads only format 1");
    if (!root.contains("outcomes")) return root.contains("trace") ? "/trace" : "";
    const nlohmann::json& found = root["outcomes"];
    std::vector<std::string> pointers;
    for (const Outcome candidate : outcomes) {
        const std::string name(name_of(candidate));
        if (outcome.value_or(candidate) == candidate && found.contains(name) && found[name].contains("trace")) {
            pointers.push_back("/outcomes/" + name + "/trace");
        }
    }
    if (pointers.empty()) throw file.error_at("/outcomes", "there is no trace here for that outcome");
    if (pointers.size() > 1)
        throw file.error_at("/outcomes", "there are several outcomes here; pick one with --outcome");
    return pointers.front();
}

}  // namespace

Settings recorded_settings(const JsonFile& file, Settings settings) {
    if (!file.root().contains("settings")) return settings;
    const auto text = [&](std::string_view key) {
        const nlohmann::json& value = field_of(file.root()["settings"], std::string(key));
        return value.is_string() ? value.get<std::string>() : value.dump();
    };
    try {
        for (const Team team : teams) settings.strategy[team] = read_strategy(text(name_of(team)));
        settings.quantum = read_quantum(text("quantum"));
    } catch (const InputError& error) {
        throw file.error_at("/settings", "bad settings: " + error.cause());
    }
    return settings;
}

Match replay(const Rules& rules, const JsonFile& file, std::optional<Outcome> outcome) {
    const std::string pointer = pointer_to_tries(file, outcome);
    const nlohmann::json& tries = file.root().at(nlohmann::json::json_pointer(pointer));
    if (!tries.is_array()) throw file.error_at(pointer, R"(expected a list of tries, or a document with a "trace")");
    Match match(rules);
    for (const nlohmann::json& entry : tries) {
        try {
            const Try attempt = try_in(entry);
            if (const auto reason = match.objection(attempt)) throw InputError(*reason);
            match.play(attempt.player);
        } catch (const InputError& error) {
            const std::string index = std::to_string(match.trace().size());
            throw file.error_at(std::string(pointer).append("/").append(index),
                                "try " + index + " is illegal: " + error.cause());
        }
    }
    return match;
}

}  // namespace interleave::ctf
