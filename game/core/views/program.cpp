// The verdict on a C# program.
#include "game/core/views/handlers.h"
#include "game/core/views/parts.h"
#include "solver/program/program_space.h"
#include "src/io/terminal_text.h"
#include "src/narrate/narrate.h"

namespace interleave::game {
namespace {

std::string program_verdict_text(const program::Subject& subject, const program::Solution& solution) {
    if (solution.verdict == Verdict::safe) {
        std::string text = "Safe: the proof covered " + counted(solution.states, "state") + ".\n";
        for (const std::string& assumption : solution.assumptions) text += "It assumes that " + assumption + ".\n";
        if (solution.bounds_staleness) text += "It assumes that no read is staler than the capacity allows.\n";
        return text;
    }
    if (solution.reason == Reason::capacity && !solution.cuts.empty()) {
        const program::Cut& cut = solution.cuts.front();
        return "Unknown: a step was cut at " + narrate::line_at(*subject.image, cut.place).label() + ": " + cut.cause +
               ".\n";
    }
    if (!solution.win) return "Unknown: " + limit_clause(solution.reason) + ".\n";
    const auto machine = program::machine_for(subject);
    const narrate::Film film = narrate::film_of(*machine, solution.trace.moves);
    return "Bug: " + std::string(name_of(*solution.win)) + " in " + counted(solution.trace.moves.size(), "move") +
           ".\n\n" +
           narrate::plain_text(narrate::narrative_of(film, {solution.win, solution.victim, solution.breach.why}));
}

}  // namespace

api::ProgramReport answer(Call& call, const api::ProgramRequest& request) {
    if (request.files.empty()) throw RequestError(api::FailureKind::bad_request, "A program has at least one file.");
    std::vector<compiler::SourceFile> files;
    for (const api::ProgramFile& file : request.files) files.push_back({file.name, file.text});
    api::ProgramReport report;
    try {
        const compiler::Project project(files);
        for (const compiler::TestCase& test : project.tests()) report.tests.push_back(test.name);
        const program::Subject subject = program::subject_of(project.compile({.entry = request.entry.value_or("")}));
        const program::Solution solution = program::solve(subject, {.search = call.search()});
        report.verdict = solution.verdict;
        report.win = solution.win;
        report.text = program_verdict_text(subject, solution);
        report.states = solution.states;
    } catch (const compiler::CompileErrors& errors) {
        for (const auto& [file, error] : errors.errors()) report.errors.push_back({problem_view(error), file});
        report.text = errors.what();
    } catch (const InputError& error) {
        report.errors.push_back({problem_view(error), files.front().name});
        report.text = error.what();
    }
    return report;
}

}  // namespace interleave::game
