// The JSON and the text of `solve` and `hint`.
#include "tools/cli/solution_report.h"

#include <cmath>
#include <iostream>
#include <nlohmann/json.hpp>
#include <ostream>
#include <utility>

#include "src/describe/describe.h"
#include "src/io/terminal_text.h"
#include "src/trace/trace_json.h"
#include "tools/cli/framework/output.h"
#include "tools/cli/trace_table.h"
#include "tools/cli/verdict_text.h"
#include "tools/cli/why_report.h"

namespace interleave::cli {
namespace {

Trace whole_trace(const SolutionReport& report) {
    const Trace& rest = report.solution.trace;
    Trace whole{.moves = report.played.moves};
    whole.moves.insert(whole.moves.end(), rest.moves.begin(), rest.moves.end());
    if (rest.loop) whole.loop = report.played.moves.size() + *rest.loop;
    return whole;
}

bool is_won_by_played_loop(const SolutionReport& report) {
    return report.played.loop && report.solution.trace.moves.empty();
}

// Only the search can tell `stuck`, so its word goes on top of the replay's.
Replay won_replay(const SolutionReport& report) {
    Replay won = std::get<Replay>(replay(*report.machine, whole_trace(report)));
    if (is_won_by_played_loop(report)) {
        Replay looped = std::get<Replay>(replay(*report.machine, report.played));
        if (looped.win) won = std::move(looped);
    }
    won.win = report.solution.win;
    if (report.solution.victim) won.victim = report.solution.victim;
    return won;
}

bool is_past_counting(const Solution& solution) {
    return !solution.exact_states.empty() && solution.exact_states != std::to_string(solution.states);
}

void print_win(std::ostream& out, const SolutionReport& report) {
    print_paragraph(out, "winnable: " + length_text(report, report.machine->rules(), "win"));
    out << '\n';
    Trace trace = whole_trace(report);
    if (is_won_by_played_loop(report)) trace.loop.reset();
    print_trace_table(out, *report.machine, trace, report.played.moves.size(), output_width(),
                      report.timeout ? std::optional(*report.timeout - report.solution.seconds) : std::nullopt);
    const Replay won = won_replay(report);
    print_paragraph(out, explain_win(*report.machine, won));
    if (report.played.moves.empty()) print_why(out, *report.machine, report.solution);
}

void print_safe(std::ostream& out, const SolutionReport& report) {
    const Rules& rules = report.machine->rules();
    print_paragraph(
        out, report.played.moves.empty() ? "safe: no schedule wins." : "safe: no win is left after these moves.");
    print_paragraph(out, threads_text(report.machine->program()));
    print_proved_properties(out, report.machine->program().headers);
    print_paragraph(out, assumptions_text(rules));
    print_paragraph(out, omissions_text(rules));
}

}  // namespace

std::string length_text(const SolutionReport& report, const Rules& rules, const std::string& prize) {
    const Solution& solution = report.solution;
    const std::string win(name_of(solution.win.value_or(WinKind::failure)));
    const bool is_hint = !report.played.moves.empty();
    if (solution.trace.moves.empty()) {
        return win + (!is_hint ? ", with no move." : prize == "win" ? ", already won." : ", already there.");
    }
    const std::string fewest =
        " No " + prize + (report.minimize == Minimize::switches ? " has fewer switches." : " is shorter.");
    const std::string doubt =
        solution.stopped_by ? " There may be a shorter " + prize + ", but " + explain_limit(*solution.stopped_by, rules)
                            : " It may not be the shortest " + prize + '.';
    return win + " in " + counted(solution.trace.moves.size(), is_hint ? "more move" : "move") + ", with " +
           counted(count_switches(solution.trace.moves), "context switch", "context switches") + '.' +
           (solution.optimal ? fewest : doubt);
}

std::string hunting_advice() {
    return "hunting tries only some schedules, and proves nothing. It can't see `stuck`, `starvation` or `property`. "
           "Give it a --timeout or another --seed, or use the default strategy.";
}

std::string states_text(const Solution& solution) {
    const std::string& digits = solution.exact_states;
    if (!is_past_counting(solution)) return grouped(solution.states);
    return digits.substr(0, 1) + '.' + digits.substr(1, 2) + 'e' + std::to_string(digits.size() - 1);
}

std::string effort_text(const Solution& solution) {
    const std::string time = duration_text(solution.seconds);
    if (solution.engine == Engine::symbolic) {
        if (solution.exact_states.empty()) return "The symbolic engine ran for " + time + '.';
        if (!is_past_counting(solution))
            return "The symbolic engine covered " + counted(solution.states, "state") + " in " + time + '.';
        return "The symbolic engine covered " + states_text(solution) + " states in " + time +
               ". The exact number is " + solution.exact_states + '.';
    }
    if (solution.engine == Engine::hunt && !solution.stopped_by && solution.reductions.empty())
        return "Hunting made " + counted(solution.states, "move") + " in " + time + '.';
    return (solution.verdict == Verdict::safe ? "The proof covered " : "The search met ") +
           counted(solution.states, "state") + " and " + counted(solution.transitions, "transition") + " in " + time +
           (solution.reductions.empty() ? "" : ", reduced by " + list_or_none(solution.reductions)) + '.' +
           (solution.engine == Engine::hunt ? " Hunting beside it found this trace." : "");
}

nlohmann::ordered_json search_json(const Solution& solution, nlohmann::ordered_json trace) {
    using Json = nlohmann::ordered_json;
    Json json = {{"format", 1}, {"verdict", name_of(solution.verdict)}};
    if (solution.reason) json["reason"] = name_of(*solution.reason);
    if (solution.growth) json["grew"] = solution.growth->what;
    json["win"] = solution.win ? Json(name_of(*solution.win)) : Json();
    json["optimal"] = solution.optimal;
    if (solution.stopped_by) json["stopped_by"] = name_of(*solution.stopped_by);
    json["length"] = solution.win ? Json(solution.trace.moves.size()) : Json();
    json["switches"] = solution.win ? Json(count_switches(solution.trace.moves)) : Json();
    if (solution.trace.loop) json["loop"] = *solution.trace.loop;
    json["trace"] = std::move(trace);
    json["states"] = solution.states;
    if (!solution.exact_states.empty()) json["exact_states"] = solution.exact_states;
    json["transitions"] = solution.transitions;
    json["seconds"] = std::round(solution.seconds * 1e6) / 1e6;
    json["reductions"] = solution.reductions;
    json["engine"] = name_of(solution.engine);
    return json;
}

nlohmann::ordered_json solution_json(const SolutionReport& report) {
    const Solution& solution = report.solution;
    const Rules& rules = report.machine->rules();
    const TraceShape shape{.first = report.played.moves.size(), .is_brief = solution.engine != Engine::search};
    nlohmann::ordered_json json = search_json(solution, trace_json(*report.machine, whole_trace(report), shape));
    if (solution.win && report.played.moves.empty()) json["why"] = why_json(*report.machine, solution);
    if (report.ranks > 0) {
        json["ranks"] = report.ranks;
        json["bytes_sent"] = report.bytes_sent;
    }
    json["assumptions"] = assumptions_json(rules, solution.bounds_staleness);
    const Headers& headers = report.machine->program().headers;
    if (rules.goals.has(WinKind::property)) json["properties"] = headers.properties;
    if (solution.win == WinKind::property) {
        const Replay won = won_replay(report);
        json["broken"] = {{"property", won.property}, {"why", explain_win(*report.machine, won)}};
    }
    for (const Diagnostic& warning : solution.warnings) json["warnings"].push_back(warning.cause);
    if (solution.verdict != Verdict::safe) return json;
    for (const Thread& thread : report.machine->program().threads) json["threads"].push_back(thread.name);
    return json;
}

void print_solution(std::ostream& out, const SolutionReport& report) {
    const Solution& solution = report.solution;
    print_paragraph(out, report.machine->program().headers.title);
    if (solution.verdict == Verdict::winnable) {
        print_win(out, report);
    } else if (solution.verdict == Verdict::safe) {
        print_safe(out, report);
    } else if (solution.engine == Engine::hunt) {
        print_paragraph(out, "unknown: no win was found, but " + hunting_advice());
    } else {
        print_paragraph(out,
                        "unknown: no win was found, but " + explain_limit(solution.reason.value_or(Reason::interrupted),
                                                                          report.machine->rules(), solution.growth));
    }
    if (solution.bounds_staleness) print_paragraph(out, staleness_text(report.machine->rules()));
    print_paragraph(out, effort_text(solution));
}

void print_proved_properties(std::ostream& out, const Headers& headers) {
    const bool is_goal = headers.rules.goals.has(WinKind::property);
    if (is_goal && headers.properties.empty()) print_paragraph(out, "No property is stated, so none was checked.");
    for (const std::string& formula : headers.properties) {
        print_paragraph(
            out, "The property `" + formula + (is_goal ? "` holds." : "` was not checked: it is not among the goals."));
    }
}

void log_warnings(const Source& source, std::span<const Diagnostic> warnings) {
    for (const Diagnostic& warning : warnings) std::cerr << warning_text(source, warning) << '\n';
}

ExitCode exit_code_for(Verdict verdict, Expectation expected) {
    if (verdict == Verdict::unknown) return ExitCode::unknown;
    return (verdict == Verdict::safe) == (expected == Expectation::safe) ? ExitCode::success : ExitCode::mismatch;
}

}  // namespace interleave::cli
