// Squares, tries and traces as JSON.
#include "src/ctf/trace_json.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <string>

namespace interleave::ctf {
namespace {

using TraceJson = nlohmann::ordered_json;

bool is_below(const TraceJson& value, int limit) {
    return value.is_number_unsigned() && value.get<std::uint64_t>() < static_cast<std::uint64_t>(limit);
}

// By reference: a copy of a deeply nested value would recurse.
const TraceJson& field_of(const TraceJson& entry, const std::string& key) {
    if (!entry.contains(key)) throw InputError("it has no \"" + key + "\"");
    return entry[key];
}

Square square_in(const TraceJson& entry, const std::string& key) {
    const TraceJson& pair = field_of(entry, key);
    if (!pair.is_array() || pair.size() != 2 || !is_below(pair[0], max_side) || !is_below(pair[1], max_side)) {
        throw InputError("\"" + key + "\" must be a square of the board, such as [1, 2]");
    }
    return {pair[0].get<std::int16_t>(), pair[1].get<std::int16_t>()};
}

Try try_in(const TraceJson& entry) {
    const TraceJson& team = field_of(entry, "team");
    if (team != "red" && team != "blue") throw InputError(R"("team" must be "red" or "blue")");
    const TraceJson& player = field_of(entry, "player");
    if (!is_below(player, max_players)) throw InputError(R"("player" must be a player's number)");
    return {team == "red" ? Team::red : Team::blue, player.get<int>(), square_in(entry, "from"),
            square_in(entry, "to")};
}

const TraceJson& chosen_outcome(const TraceJson& found, std::optional<Outcome> outcome) {
    if (!outcome) {
        if (found.size() != 1)
            throw InputError("it holds " + std::to_string(found.size()) + " outcomes; pick one with --outcome");
        return found.front();
    }
    const std::string name(name_of(*outcome));
    if (!found.contains(name)) throw InputError("it holds no trace for the outcome " + name);
    return found[name];
}

std::vector<Try> tries_in(const TraceJson& document, std::optional<Outcome> outcome) {
    if (document.contains("format") && document["format"] != 1) throw InputError("this version reads only format 1");
    const TraceJson& holder = document.contains("outcomes") ? chosen_outcome(document["outcomes"], outcome) : document;
    const TraceJson& list = holder.contains("trace") ? holder["trace"] : holder;
    if (!list.is_array()) throw InputError(R"(expected a list of tries, or a document with a "trace")");
    std::vector<Try> trace;
    for (const TraceJson& entry : list) {
        try {
            trace.push_back(try_in(entry));
        } catch (const InputError& error) {
            throw InputError("try " + std::to_string(trace.size()) + ": " + error.cause());
        }
    }
    return trace;
}

}  // namespace

TraceJson json_of(Square square) {
    return TraceJson::array({square.x, square.y});
}

TraceJson json_of(const Try& attempt) {
    return {{"team", name_of(attempt.team)},
            {"player", attempt.player},
            {"from", json_of(attempt.from)},
            {"to", json_of(attempt.to)}};
}

TraceJson json_of(std::span<const Try> trace) {
    TraceJson list = TraceJson::array();
    for (const Try& attempt : trace) list.push_back(json_of(attempt));
    return list;
}

TraceJson json_of(const Lineup& players) {
    TraceJson lineup;
    for (const Team team : teams) {
        for (const Square square : players[team]) lineup[std::string(name_of(team))].push_back(json_of(square));
    }
    return lineup;
}

std::vector<Try> read_trace(const Source& source, std::optional<Outcome> outcome) {
    constexpr int max_depth = 32;
    const auto keep_shallow = [](int depth, TraceJson::parse_event_t, const TraceJson&) {
        if (depth > max_depth) throw InputError("it is nested too deeply to be a trace");
        return true;
    };
    try {
        return tries_in(TraceJson::parse(source.text(), keep_shallow), outcome);
    } catch (const TraceJson::parse_error& error) {
        const auto at = static_cast<std::uint32_t>(std::min(error.byte - 1, source.text().size()));
        throw InputError(source, {at, at}, "a trace is JSON, and this is not");
    } catch (const TraceJson::out_of_range&) {
        throw InputError(source.name() + ": it holds a number that is too large");
    } catch (const InputError& error) {
        throw InputError(source.name() + ": " + error.cause());
    }
}

}  // namespace interleave::ctf
