#include "tools/cli/why_report.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "solver/program/program_space.h"
#include "solver/why/why.h"
#include "tools/cli/framework/output.h"

namespace interleave::cli {
namespace {

why::Explanation explanation_of(const Machine& machine, const Solution& solution) {
    return why::explain(machine, solution.trace, {solution.win.value_or(WinKind::failure), solution.victim});
}

why::Explanation explanation_of(const program::Subject& subject, const program::Solution& solution) {
    return why::explain(*program::machine_for(subject), solution.trace,
                        {solution.win.value_or(WinKind::failure), solution.victim});
}

void print_explanation(std::ostream& out, const why::Explanation& explanation) {
    constexpr std::size_t most_causes = 2;
    const std::span<const why::Cause> causes = explanation.causes;
    print_paragraph(out, "Why it broke: " + explanation.summary +
                             (causes.size() > most_causes ? " Here are two of the causes; --json has them all." : ""));
    for (const why::Cause& cause : causes.first(std::min(causes.size(), most_causes))) {
        const std::size_t move = cause.switch_before ? *cause.switch_before : cause.accesses.back().move.value_or(0);
        const bool has_a_place = cause.switch_before || cause.accesses.back().move;
        print_paragraph(out, "- " + (has_a_place ? "Move " + std::to_string(move + 1) + ": " : "") + cause.text);
    }
}

nlohmann::ordered_json explanation_json(const why::Explanation& explanation) {
    using Json = nlohmann::ordered_json;
    const auto index = [](std::optional<std::size_t> move) { return move ? Json(*move) : Json(); };
    Json causes = Json::array();
    for (const why::Cause& cause : explanation.causes) {
        Json accesses = Json::array();
        for (const auto& [thread, move, line, text] : cause.accesses)
            accesses.push_back({{"thread", thread}, {"move", index(move)}, {"line", line}, {"text", text}});
        causes.push_back({{"switch_before", index(cause.switch_before)}, {"text", cause.text}, {"accesses", accesses}});
    }
    return {{"summary", explanation.summary}, {"complete", explanation.is_complete}, {"causes", causes}};
}

}  // namespace

void print_why(std::ostream& out, const Machine& machine, const Solution& solution) {
    print_explanation(out, explanation_of(machine, solution));
}

void print_why(std::ostream& out, const program::Subject& subject, const program::Solution& solution) {
    print_explanation(out, explanation_of(subject, solution));
}

nlohmann::ordered_json why_json(const Machine& machine, const Solution& solution) {
    return explanation_json(explanation_of(machine, solution));
}

nlohmann::ordered_json why_json(const program::Subject& subject, const program::Solution& solution) {
    return explanation_json(explanation_of(subject, solution));
}

}  // namespace interleave::cli
