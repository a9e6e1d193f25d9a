#include "tools/cli/verdict_text.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "src/io/terminal_text.h"

namespace interleave::cli {
namespace {

std::vector<std::string> goal_names(const Rules& rules) {
    std::vector<std::string> names;
    for (const WinKind kind : kinds_in(rules.goals)) names.emplace_back(name_of(kind));
    return names;
}

std::vector<std::string> allowance_names(const Rules& rules) {
    std::vector<std::string> names;
    for (const auto& allowance : allowances) {
        if (rules.*allowance.meaning) names.emplace_back(allowance.name);
    }
    return names;
}

std::string joined_by(const std::vector<std::string>& items, const std::string& conjunction) {
    std::string text;
    for (std::size_t at = 0; at < items.size(); ++at) {
        if (at > 0) text += at + 1 == items.size() ? " " + conjunction + " " : ", ";
        text += items[at];
    }
    return text;
}

std::string explain_cut(const Rules& rules, const std::optional<Growth>& growth) {
    const std::string cut = "steps were cut at the capacity of " + std::to_string(rules.capacity);
    if (!growth) return cut + ". Bound the queue or the pending writes.";
    const std::string what = cut + ": " + growth->what + " grows at line " + std::to_string(growth->line);
    if (!growth->is_endless) return what + ", to at least " + grouped(growth->size) + ". Raise --capacity.";
    return what + ", and goes on growing however much room it gets. " +
           (growth->is_cache ? "Put Thread.MemoryBarrier() in the loop that writes, or use --memory relaxed, which can "
                               "take such a loop."
                             : "Make the level bound it, with a semaphore or a test of its Count.");
}

std::string growth_text(const std::optional<Growth>& growth) {
    if (!growth) return {};
    return " What grew most is " + growth->what + ", with at least " + counted(growth->size, "value") + ".";
}

}  // namespace

nlohmann::ordered_json assumptions_json(const Rules& rules, bool bounds_staleness) {
    nlohmann::ordered_json json = {{"goals", goal_names(rules)},
                                   {"memory", name_of(rules.memory)},
                                   {"allow", allowance_names(rules)},
                                   {"capacity", rules.capacity}};
    if (rules.goals.has(WinKind::property)) json["fairness"] = name_of(rules.fairness);
    if (bounds_staleness) json["staleness"] = rules.capacity;
    return json;
}

std::string assumptions_text(const Rules& rules, const std::string& more) {
    const std::string fairness =
        rules.goals.has(WinKind::property) ? "; fairness: " + std::string(name_of(rules.fairness)) : "";
    return "This assumes goals: " + list_or_none(goal_names(rules)) +
           "; memory: " + std::string(name_of(rules.memory)) + "; allowances: " + list_or_none(allowance_names(rules)) +
           fairness + more + '.';
}

std::string staleness_text(const Rules& rules) {
    return "Staleness is bounded: a history grew past the capacity, so only the newest " +
           counted(rules.capacity, "write") + " of a variable could be read. --capacity sets that bound.";
}

std::string threads_text(const Program& program) {
    constexpr std::ptrdiff_t most_of_a_section = 8;
    std::vector<std::string> names;
    for (auto first = program.threads.begin(); first != program.threads.end();) {
        const auto end = std::find_if(first, program.threads.end(),
                                      [&](const Thread& each) { return each.section != first->section; });
        if (end - first > most_of_a_section) {
            names.push_back(first->name + " to " + std::prev(end)->name);
        } else {
            std::transform(first, end, std::back_inserter(names), [](const Thread& each) { return each.name; });
        }
        first = end;
    }
    return "It covers " + counted(program.threads.size(), "thread") + ": " + joined_by(names, "and") + '.';
}

std::string omissions_text(const Rules& rules) {
    std::vector<std::string> wins;
    for (const WinRow& row : win_rows) {
        if (!rules.goals.has(row.kind) && row.kind != WinKind::property)
            wins.push_back(std::string(row.plural) +
                           (row.plural == row.name ? "" : " (" + std::string(row.name) + ")"));
    }
    std::vector<std::string> moves;
    if (rules.memory != MemoryModel::relaxed) moves.emplace_back("stale reads (relaxed)");
    for (const auto& allowance : allowances) {
        if (!(rules.*allowance.meaning)) moves.emplace_back(allowance.name);
    }
    const std::string looked = wins.empty() ? "" : "It did not look for " + joined_by(wins, "or") + '.';
    return moves.empty() ? looked
                         : looked + (wins.empty() ? "" : " ") + "It did not try " + joined_by(moves, "or") + '.';
}

std::string explain_limit(Reason reason, const Rules& rules, const std::optional<Growth>& growth) {
    const std::string grew = growth_text(growth);
    const auto advice = [&](const std::string& option) {
        return grew + (growth ? " If that has no bound, give it one; otherwise raise " : " Raise ") + option;
    };
    switch (reason) {
        case Reason::capacity: return explain_cut(rules, growth);
        case Reason::states: return "the search reached its limit on states." + advice("--max-states.");
        case Reason::memory:
            return "the search ran out of memory." + advice("--max-memory, or make the level smaller.");
        case Reason::time: return "the search ran out of time." + advice("--timeout.");
        case Reason::interrupted: break;
    }
    return "the search was interrupted." + grew;
}

}  // namespace interleave::cli
