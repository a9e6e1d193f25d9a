#include "tools/cli/repair_programs.h"

#include <algorithm>
#include <ostream>

#include "solver/mend/judge.h"
#include "src/io/files.h"
#include "src/io/terminal_text.h"
#include "src/language/limits.h"
#include "tools/cli/framework/output.h"
#include "tools/cli/framework/search_control.h"
#include "tools/cli/program_trace.h"

namespace interleave::cli {
namespace {

Attempt attempt_of(std::string path, mend::Judgement judgement) {
    Attempt attempt{.path = std::move(path),
                    .judgement = {.verdict = judgement.verdict,
                                  .rule = judgement.rule,
                                  .message = std::move(judgement.message),
                                  .line = judgement.line,
                                  .solution = skeleton_of(judgement.solution)}};
    if (judgement.compiled) attempt.attacked = LoadedProgram::of(*std::move(judgement.compiled));
    attempt.attack = std::move(judgement.solution);
    return attempt;
}

Attempt attempt_of(mend::Proposal proposal) {
    const mend::Patch& patch = proposal.patch;
    const mend::Edit& last = patch.edits.back();
    Attempt attempt = attempt_of(last.source->name(), std::move(proposal.judgement));
    std::string summary = patch.summary;
    summary.front() = static_cast<char>(summary.front() - 'a' + 'A');
    attempt.judgement.message = summary + ". " + attempt.judgement.message;
    attempt.judgement.line = 0;
    attempt.kind = patch.kind;
    attempt.diff = mend::diff_of(patch);
    return attempt;
}

void print_proposals(std::ostream& out, const program::Solution& bug, std::span<const Attempt> attempts) {
    if (bug.verdict == Verdict::safe) return print_paragraph(out, "safe: there is nothing to repair.");
    if (!bug.win) {
        return print_paragraph(out, "unknown: no bug was found to repair, and no proof. `interleave solve` says why.");
    }
    const std::size_t proved = std::ranges::count_if(attempts, &Attempt::is_accepted);
    print_paragraph(out, "bug: " + std::string(name_of(*bug.win)) + " in " + counted(bug.trace.moves.size(), "move") +
                             ". " +
                             (attempts.empty() ? "It points to no small change that could be tried."
                                               : "Of " + counted(attempts.size(), "small change") + ", " +
                                                     (proved == 0 ? "none" : std::to_string(proved)) +
                                                     (proved > 1 ? " are" : " is") + " proved to repair it."));
    for (const Attempt& attempt : attempts) {
        if (attempt.is_accepted()) print_attempt(out << '\n', attempt, false);
        if (proved == 0) print_paragraph(out, attempt.message());
    }
}

}  // namespace

void judge_program_attempts(const Arguments& arguments, std::vector<Attempt>& attempts) {
    const mend::Judge judge(read_sources(arguments), compile_options_from(arguments));
    const auto is_piped = [](const Attempt& attempt) { return attempt.path == "-"; };
    const std::string piped = std::ranges::any_of(attempts, is_piped) ? read_standard_input(limits::file_bytes) : "";
    const SearchControl control(arguments);
    for (Attempt& attempt : attempts) {
        try {
            mend::Files files{is_piped(attempt) ? compiler::SourceFile{"<stdin>", piped}
                                                : read_program_file(attempt.path)};
            add_companions(files, arguments, arguments.text("LEVEL"));
            attempt = attempt_of(attempt.path, judge.judge(files, control.options()));
        } catch (const InputError& error) {
            attempt = {.path = attempt.path, .error = error, .error_text = error.what()};
        }
    }
}

ExitCode propose_repairs(const Arguments& arguments, std::ostream& out) {
    const mend::Judge judge(read_sources(arguments), compile_options_from(arguments));
    SearchControl control(arguments);
    const program::Solution bug = judge.solve_original(control.options());
    std::vector<Attempt> attempts;
    if (bug.win) {
        for (mend::Proposal& proposal : judge.propose(bug, control.options())) {
            attempts.push_back(attempt_of(std::move(proposal)));
        }
    }
    control.clear_progress();
    std::ranges::stable_partition(attempts, &Attempt::is_accepted);
    if (arguments.has("json") || arguments.has("csv")) {
        (arguments.has("json") ? print_attempts_json : print_attempts_csv)(out, attempts);
    } else {
        print_proposals(out, bug, attempts);
    }
    if (bug.verdict == Verdict::safe || std::ranges::any_of(attempts, &Attempt::is_accepted)) return ExitCode::success;
    const auto is_refused = [](const Attempt& attempt) { return attempt.judgement.rule.has_value(); };
    const bool is_settled = bug.win && std::ranges::all_of(attempts, is_refused) && !InterruptGuard::is_interrupted();
    return is_settled ? ExitCode::mismatch : ExitCode::unknown;
}

}  // namespace interleave::cli
