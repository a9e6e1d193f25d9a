#include "solver/check/check_program.h"

#include <algorithm>

#include "solver/check/find_warnings.h"
#include "solver/check/study.h"
#include "solver/mend/judge.h"
#include "solver/program/program_graph.h"
#include "solver/search/limited.h"
#include "src/csharp/parse.h"
#include "src/language/unicode.h"

namespace interleave {
namespace {

Measurer::Solver solver_for(const program::Subject& subject) {
    return [&subject](const Rules& rules, const SolveOptions& options) {
        program::Subject changed = subject;
        changed.settings.rules = rules;
        const program::Solution solution = program::solve(changed, options);
        return Attempted{.win = solution.win,
                         .reason = solution.reason,
                         .moves = solution.trace.moves.size(),
                         .switches = program::count_switches(solution.trace.moves)};
    };
}

void warn_of_lone_win(const Measurer& measurer, const Attempted& fewest, std::vector<Warning>& warnings) {
    if (!fewest.win || fewest.switches > 0) return;
    warnings.push_back({.kind = WarningKind::no_switch,
                        .span = measurer.header_span("Goal"),
                        .message = "the first thread wins alone, with no context switch"});
}

void warn_of_untested_asserts(const mend::Judge& judge, const Measurer& measurer, std::vector<Warning>& warnings) {
    for (const Span span : judge.unreached_asserts(measurer.bounded_options())) {
        warnings.push_back({.kind = WarningKind::unreachable,
                            .span = span,
                            .message = "no schedule reaches this assert, so it is never tested"});
    }
}

void measure_program(const program::Subject& subject, Measurer& measurer, LevelCheck& check) {
    Budget budget(measurer.bounded_options());
    const program::ProgramGraph program(subject, budget);
    measurer.note_limit(program.graph().limit);
    if (program.graph().size() > 0) measure_on_graph(program.map_wins(budget), budget, check);
}

}  // namespace

bool is_for_players(const program::LoadedProgram& loaded) {
    return !loaded.is_level() && !loaded.compiled.is_test && !loaded.headers().hints.empty();
}

std::vector<HeaderPlace> header_places_in(const compiler::SourceFile& file) {
    const auto syntax = csharp::parse_file(file.name, file.bytes);
    const Source& source = syntax->source;
    std::vector<HeaderPlace> places;
    for (const Span span : syntax->header_comments) {
        HeaderPlace& place = places.emplace_back(HeaderPlace{.entry = span});
        const std::string_view comment = source.slice(span);
        const std::size_t colon = comment.find(':');
        if (colon == std::string_view::npos) continue;
        const std::string word = ascii_lower_case(without_blanks_around(comment.substr(0, colon)));
        for (const char* key : {"Allow", "Goal", "Memory", "Par"}) {
            if (ascii_lower_case(key) == word) place.key = key;
        }
        const std::string_view value = comment.substr(colon + 1);
        if (!place.key.empty()) place.value = source.span_of(without_blanks_around(value.substr(0, value.find("//"))));
    }
    return places;
}

void study_program(const compiler::SourceFile& file, const compiler::Options& compile_options,
                   const program::LoadedProgram& loaded, const CheckOptions& options, LevelCheck& check) {
    const mend::Judge judge({file}, compile_options);
    Measurer measurer(loaded.headers().rules, header_places_in(file), solver_for(loaded.subject), options);
    if (check.solution.win) {
        warn_of_lone_win(measurer, study_win(measurer, check), check.warnings);
        measurer.note_limit(limit_reached_by([&] { measure_program(loaded.subject, measurer, check); }));
    }
    warn_of_untested_asserts(judge, measurer, check.warnings);
    finish_study(Source(file.name, file.bytes), loaded.headers(), measurer, check);
}

}  // namespace interleave
