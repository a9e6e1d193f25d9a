#include "solver/mend/stated_work.h"

#include <algorithm>

#include "solver/mend/kept_code.h"
#include "solver/program/outcomes.h"
#include "solver/program/program_graph.h"
#include "solver/repair/stated_work.h"
#include "src/io/terminal_text.h"
#include "src/language/bind/setting.h"

namespace interleave::mend {
namespace {

// What follows the words, whose letter case and spacing are free.
std::optional<std::string_view> after_words(std::string_view claim, std::initializer_list<std::string_view> words) {
    for (const std::string_view word : words) {
        const std::size_t end = claim.find_first_of(" \t");
        if (end == std::string_view::npos || ascii_lower_case(claim.substr(0, end)) != word) return std::nullopt;
        claim = without_blanks_around(claim.substr(end));
    }
    return claim;
}

bool has_threads_together(const program::Subject& subject, int threads, const SearchOptions& limits) {
    Budget budget(limits);
    const program::ProgramGraph program(subject, budget);
    runtime::Runner runner(program.machine());
    for (StateIndex state = 0; state < program.graph().size(); ++state) {
        if (std::ssize(runner.expand(program.state(state)).threads) >= threads) return true;
    }
    if (const std::optional<Reason> limit = program.graph().limit) throw LimitReached(*limit);
    return false;
}

}  // namespace

StatedWork::StatedWork(const Outline& original, const std::vector<std::string>& headers) : original_(&original) {
    constexpr std::string_view arrow = "=>";
    for (const std::string_view header : headers) {
        const std::size_t split = header.find(arrow);
        const std::string_view words = without_blanks_around(header.substr(0, split));
        if (!words.empty()) purpose_.append(purpose_.empty() ? "" : " ").append(words);
        if (split == std::string_view::npos) continue;
        for (const std::string& claim : repair::pieces_of(header.substr(split + arrow.size()), ';')) read_claim(claim);
    }
}

void StatedWork::read_claim(std::string_view claim) {
    constexpr int most_threads = 256;
    if (const auto names = after_words(claim, {"keep"})) {
        for (std::string& name : repair::pieces_of(*names, ',')) {
            if (!has_code_named(*original_, name)) {
                refuse(name, "names " + in_ticks(name) + ", which is no type, member or local function");
            }
            kept_.push_back(std::move(name));
        }
    } else if (const auto line = after_words(claim, {"prints"})) {
        ++always_printed_[std::string(*line)];
    } else if (const auto rare_line = after_words(claim, {"may", "print"})) {
        maybe_printed_.emplace_back(*rare_line);
    } else if (const auto count = after_words(claim, {"together"})) {
        try {
            threads_together_ = language::Setting("together", *count).number(2, most_threads);
        } catch (const InputError& error) {
            refuse(claim, "has a fault: " + error.cause());
        }
    } else if (const auto what = after_words(claim, {"no"}); what && ascii_lower_case(*what) == "catch") {
        forbids_catch_ = true;
    } else {
        refuse(claim, "has " + in_ticks(claim) +
                          ", which is no claim about a program; write `keep NAMES`, `prints LINE`, `may print LINE`, "
                          "`together N` or `no catch`");
    }
}

void StatedWork::refuse(std::string_view part, const std::string& cause) const {
    const csharp::FileSyntax& file = *original_->files().front();
    Span place;
    bool has_met_work = false;
    for (const Span span : file.header_comments) {
        const std::string_view comment = without_blanks_around(file.source.slice(span));
        const bool is_work = ascii_lower_case(comment).starts_with("work");
        if (is_work && !has_met_work) place = file.source.span_of(comment);
        has_met_work |= is_work;
        const std::size_t at = comment.rfind(part);
        if (!has_met_work || at == std::string_view::npos) continue;
        place = file.source.span_of(comment.substr(at, part.size()));
        break;
    }
    throw InputError(file.source, place, "`Work` " + cause);
}

std::optional<WorkFault> StatedWork::fault_in_text(const Outline& attempt) const {
    for (const std::string& name : kept_) {
        const std::optional<int> line = line_of_change(*original_, attempt, name);
        if (line) return WorkFault{in_ticks(name) + " must stay as it is.", *line};
    }
    for (const Site& site : attempt.sites()) {
        if (forbids_catch_ && site.is(csharp::Kind::catch_clause)) {
            return WorkFault{"It must prevent the exception, and not catch it.", site.line()};
        }
    }
    const std::optional<std::string> name = kept_.empty() ? std::nullopt : redefined_name(*original_, attempt);
    if (name) return WorkFault{in_ticks(*name) + " must mean what it does in the original."};
    return std::nullopt;
}

std::optional<WorkFault> StatedWork::fault_in_output(const program::Subject& attempt,
                                                     const SearchOptions& limits) const {
    const program::Outcomes runs = program::outcomes_of(program::subject_for_outcomes(attempt), {.search = limits});
    if (runs.reason) throw LimitReached(*runs.reason);
    for (const auto& [line, times] : always_printed_) {
        for (const program::RunOutcome& run : runs.all) {
            const std::ptrdiff_t printed = std::ranges::count(run.output, line);
            if (printed == times) continue;
            if (printed == 0) return WorkFault{"It can end without printing " + in_ticks(line) + '.'};
            return WorkFault{"It can print " + in_ticks(line) + ' ' + counted(printed, "time") + ", and not " +
                             std::to_string(times) + '.'};
        }
    }
    for (const std::string& line : maybe_printed_) {
        const auto prints_it = [&](const program::RunOutcome& run) { return std::ranges::count(run.output, line) > 0; };
        if (std::ranges::none_of(runs.all, prints_it)) return WorkFault{"It never prints " + in_ticks(line) + '.'};
    }
    return std::nullopt;
}

std::optional<WorkFault> StatedWork::fault_in_runs(const program::Subject& attempt, const SearchOptions& limits) const {
    if (threads_together_ > 0 && !has_threads_together(attempt, threads_together_, limits)) {
        return WorkFault{"It never has " + counted(threads_together_, "thread") + " at once."};
    }
    return always_printed_.empty() && maybe_printed_.empty() ? std::nullopt : fault_in_output(attempt, limits);
}

}  // namespace interleave::mend
