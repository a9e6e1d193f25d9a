#include "tools/cli/program_report.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <ostream>

#include "src/io/terminal_text.h"
#include "tools/cli/framework/output.h"
#include "tools/cli/program_trace.h"
#include "tools/cli/solution_report.h"
#include "tools/cli/verdict_text.h"
#include "tools/cli/why_report.h"

namespace interleave::cli {
namespace {

constexpr std::size_t most_cuts_told = 3;

program::Trace whole_trace(const ProgramReport& report) {
    const program::Trace& rest = report.solution.trace;
    program::Trace whole{.moves = report.played.moves};
    whole.moves.insert(whole.moves.end(), rest.moves.begin(), rest.moves.end());
    if (rest.loop && !(report.played.loop && rest.moves.empty())) whole.loop = report.played.moves.size() + *rest.loop;
    return whole;
}

program::Subject searched_subject(const ProgramReport& report) {
    const program::Subject& subject = report.loaded->subject;
    return report.solution.assumes_sequential ? program::as_sequential(subject) : subject;
}

void print_assumptions(std::ostream& out, const ProgramReport& report) {
    const compiler::Settings& settings = report.loaded->compiled.settings;
    print_paragraph(out, assumptions_text(searched_subject(report).settings.rules,
                                          "; bits: " + std::to_string(settings.bits) +
                                              "; timeouts: " + (settings.timeouts_last ? "last" : "any") + "; pool: " +
                                              (settings.pool > 0 ? counted(settings.pool, "thread") : "no limit")));
    for (const std::string& assumption : report.solution.assumptions) {
        print_paragraph(out, "It assumes that " + assumption + '.');
    }
}

std::string advice_on_stuck(Goals goals) {
    goals.remove(WinKind::stuck);
    std::string others;
    for (const WinKind kind : kinds_in(goals == Goals() ? Goals::defaults() : goals)) {
        others += (others.empty() ? "" : ",") + std::string(name_of(kind));
    }
    return "If the thread is meant to run for ever, make it a background thread, or leave `stuck` out with --goal " +
           others + " or a `//! Goal:` comment with that list.";
}

// Empty unless the search has met a periodic timer.
std::string advice_on_timers(const image::Image& image, const program::Effort& effort) {
    const auto is_about_timers = [](const std::string& text) {
        return text.find("periodic timer") != std::string::npos;
    };
    const bool has_callbacks = std::ranges::any_of(effort.assumptions, is_about_timers);
    std::vector<std::string> places;
    for (const image::Function& function : image.functions) {
        for (const image::Instruction& instruction : function.code) {
            if (function.is_library || instruction.op != image::Op::call) continue;
            const std::string& callee = image.functions[static_cast<std::size_t>(instruction.a)].name;
            if (callee != "new PeriodicTimer" && (callee != "new Timer" || !has_callbacks)) continue;
            places.push_back(narrate::line_at(image, instruction.place).label());
        }
    }
    if (places.empty()) return {};
    return " A periodic timer (" + list_or_none(places) +
           ") may tick for ever through new states. If so, stop it after a few ticks, or bound what it counts.";
}

void print_bug(std::ostream& out, const ProgramReport& report) {
    const program::Solution& solution = report.solution;
    const program::Subject subject = searched_subject(report);
    const SolutionReport figures{
        .solution = skeleton_of(solution), .minimize = report.minimize, .played = skeleton_of(report.played)};
    const bool is_level = report.loaded->is_level();
    print_paragraph(out, (is_level ? "winnable: " : "bug: ") +
                             length_text(figures, subject.settings.rules, is_level ? "win" : "trace"));
    out << '\n';
    print_program_trace(out, subject, whole_trace(report), {solution.win, solution.victim, solution.breach.why},
                        {.first = report.played.moves.size(), .shows_all_steps = report.shows_all_steps});
    if (report.played.moves.empty()) print_why(out, subject, solution);
    if (solution.win == WinKind::stuck && !is_level)
        print_paragraph(out, advice_on_stuck(subject.settings.rules.goals));
    if (solution.assumes_sequential) print_paragraph(out, "The bug needs no stale read, so any processor can show it.");
    print_assumptions(out, report);
}

void print_proof(std::ostream& out, const ProgramReport& report) {
    const std::string prize = report.loaded->is_level() ? "win" : "bug";
    print_paragraph(out, report.played.moves.empty() ? "safe: no schedule has a " + prize + '.'
                                                     : "safe: no " + prize + " is left after these moves.");
    print_proved_properties(out, report.loaded->headers());
    print_assumptions(out, report);
    Rules rules = report.loaded->subject.settings.rules;
    rules.allow_reorder = true;  // which a program can't have, so it is no advice
    print_paragraph(out, omissions_text(rules));
}

}  // namespace

std::string heading_of(const LoadedProgram& loaded) {
    const std::string& entry = loaded.compiled.entry;
    const std::string& title = loaded.headers().title;
    const bool is_usual = loaded.is_level() || entry.empty() || entry.ends_with("Main");
    return (title.empty() ? loaded.subject.image->files.front()->name() : title) + (is_usual ? "" : ": " + entry);
}

nlohmann::ordered_json assumptions_json(const LoadedProgram& loaded, const Rules& rules,
                                        const program::Effort& effort) {
    const compiler::Settings& settings = loaded.compiled.settings;
    nlohmann::ordered_json json = assumptions_json(rules, effort.bounds_staleness);
    json["bits"] = settings.bits;
    json["timeouts"] = settings.timeouts_last ? "last" : "any";
    json["pool"] = settings.pool > 0 ? nlohmann::ordered_json(settings.pool) : nlohmann::ordered_json();
    if (!effort.assumptions.empty()) json["library"] = effort.assumptions;
    return json;
}

nlohmann::ordered_json cuts_json(const LoadedProgram& loaded, const program::Effort& effort) {
    auto cuts = nlohmann::ordered_json::array();
    for (const program::Cut& cut : effort.cuts) {
        const narrate::SourceLine line = narrate::line_at(*loaded.subject.image, cut.place);
        cuts.push_back({{"cause", cut.cause}, {"file", line.file()}, {"line", line.line}});
    }
    return cuts;
}

std::string explain_limit(const LoadedProgram& loaded, const program::Effort& effort) {
    std::string cuts;
    for (const program::Cut& cut : std::span(effort.cuts).first(std::min(effort.cuts.size(), most_cuts_told))) {
        const narrate::SourceLine line = narrate::line_at(*loaded.subject.image, cut.place);
        cuts += (cuts.empty() ? "a step was cut" : " Another was cut") +
                (line ? " at " + line.file() + ':' + std::to_string(line.line) : "") + ": " + cut.cause + '.';
    }
    const Reason reason = effort.reason.value_or(Reason::interrupted);
    if (reason == Reason::capacity && !cuts.empty()) return cuts + advice_on_timers(*loaded.subject.image, effort);
    const std::string limit = reason == Reason::memory && !loaded.is_level()
                                  ? "the search ran out of memory. Raise --max-memory, or use fewer threads or rounds."
                                  : explain_limit(reason, loaded.subject.settings.rules);
    return limit + (cuts.empty() ? "" : " Also, " + cuts) + advice_on_timers(*loaded.subject.image, effort);
}

nlohmann::ordered_json solution_json(const ProgramReport& report) {
    const program::Solution& solution = report.solution;
    const program::Subject subject = searched_subject(report);
    nlohmann::ordered_json json = search_json(
        skeleton_of(solution),
        program_trace_json(subject, whole_trace(report),
                           {.first = report.played.moves.size(), .is_brief = solution.engine != Engine::search}));
    if (solution.win && report.played.moves.empty()) json["why"] = why_json(subject, solution);
    json["assumptions"] = assumptions_json(*report.loaded, subject.settings.rules, solution);
    if (subject.settings.rules.goals.has(WinKind::property)) json["properties"] = report.loaded->headers().properties;
    if (solution.win == WinKind::property)
        json["broken"] = {{"property", solution.breach.property}, {"why", solution.breach.why}};
    for (const Diagnostic& warning : solution.warnings) json["warnings"].push_back(warning.cause);
    if (!report.loaded->is_level()) json["entry"] = report.loaded->compiled.entry;
    if (solution.verdict == Verdict::unknown) json["cuts"] = cuts_json(*report.loaded, solution);
    if (solution.verdict != Verdict::safe) return json;
    for (const image::Entry& entry : subject.image->entries) json["threads"].push_back(entry.name);
    return json;
}

void print_solution(std::ostream& out, const ProgramReport& report) {
    const program::Solution& solution = report.solution;
    print_paragraph(out, heading_of(*report.loaded));
    if (solution.verdict == Verdict::winnable) {
        print_bug(out, report);
        if (solution.trace.moves.size() <= most_moves_to_watch)
            print_paragraph(
                out,
                "To watch it on the board, save the output of --json as TRACE, and run `interleave play FILE "
                "--trace TRACE`.");
    } else if (solution.verdict == Verdict::safe) {
        print_proof(out, report);
    } else {
        print_paragraph(
            out, "unknown: no " + std::string(report.loaded->is_level() ? "win" : "bug") + " was found, but " +
                     (solution.engine == Engine::hunt ? hunting_advice() : explain_limit(*report.loaded, solution)));
    }
    if (solution.bounds_staleness) print_paragraph(out, staleness_text(report.loaded->subject.settings.rules));
    print_paragraph(out, effort_text(skeleton_of(solution)));
}

}  // namespace interleave::cli
