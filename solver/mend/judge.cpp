#include "solver/mend/judge.h"

#include <algorithm>
#include <cctype>
#include <map>

#include "solver/mend/candidates.h"
#include "solver/program/outcomes.h"
#include "solver/program/program_space.h"
#include "src/io/terminal_text.h"
#include "src/narrate/narrate.h"

namespace interleave::mend {
namespace {

constexpr std::size_t most_proposals = 3;

bool is_assertion(const csharp::Node& node) {
    if (node.kind != csharp::Kind::call || node.parts[0]->kind != csharp::Kind::member) return false;
    const std::string_view owner = variable_in(*node.parts[0]->parts[0]);
    const std::string_view method = node.parts[0]->text;
    return owner.ends_with("Assert") ||
           ((owner == "Debug" || owner == "Trace") && (method == "Assert" || method == "Fail"));
}

bool is_check(const csharp::Node& node) {
    const bool throws = node.kind == csharp::Kind::throw_statement || node.kind == csharp::Kind::throw_value;
    return is_assertion(node) || (throws && !node.parts.empty() && node.parts[0] != nullptr);
}

bool starts_work(const csharp::Node& node) {
    return is_call_of(node, "Task", "Run") || is_call_of(node, "", "StartNew") || is_call_of(node, "Parallel", "") ||
           is_call_of(node, "ThreadPool", "") || is_call_of(node, "", "Start");
}

bool is_shortcut(const csharp::Node& node) {
    return is_call_of(node, "Environment", "Exit");
}

std::vector<const Site*> sites_where(const Outline& outline, bool (*test)(const csharp::Node&)) {
    std::vector<const Site*> sites;
    for (const Site& site : outline.sites()) {
        if (test(*site.node)) sites.push_back(&site);
    }
    return sites;
}

// Layout is free, and so are the messages of Debug.Assert, and where an `await` goes on.
std::string gist_of(const Site& check) {
    const bool has_condition = is_call_of(*check.node, "", "Assert") && check.node->parts.size() > 1;
    std::string text(text_of(has_condition ? *check.node->parts[1] : *check.node));
    std::erase_if(text, [](unsigned char letter) { return std::isspace(letter) != 0; });
    const std::string_view option = ".ConfigureAwait(false)";
    for (std::size_t at = text.find(option); at != std::string::npos; at = text.find(option))
        text.erase(at, option.size());
    return text;
}

bool is_statement(const Site& site) {
    return site.parent != nullptr && site.parent->is(csharp::Kind::expression_statement);
}

bool is_meant_to_run(const Site& check) {
    return is_statement(check) && !is_call_of(*check.node, "", "Fail") && gist_of(check) != "false";
}

Judgement refusal(RepairRule rule, std::string message, int line = 0) {
    return {.verdict = RepairVerdict::refused, .rule = rule, .message = std::move(message), .line = line};
}

Judgement refusal_for(const StatedWork& work, WorkFault fault) {
    if (!work.purpose().empty()) fault.message += " The program's work: " + work.purpose();
    return refusal(RepairRule::work, std::move(fault.message), fault.line);
}

Judgement undecided(program::Solution solution) {
    const std::string cause = solution.cuts.empty()
                                  ? "the limit on " + std::string(name_of(*solution.reason)) + " ended the search"
                                  : "a step was cut: " + solution.cuts.front().cause;
    return {.message = "It could not be proved, since " + cause + '.', .solution = std::move(solution)};
}

std::optional<Judgement> hold_to_text(const Outline& original, const Outline& attempt) {
    std::map<std::string, int> kept;
    for (const Site* check : sites_where(attempt, is_check)) ++kept[gist_of(*check)];
    for (const Site* check : sites_where(original, is_check)) {
        if (kept[gist_of(*check)]-- > 0) continue;
        return refusal(RepairRule::checks, "The check at line " + std::to_string(check->line()) +
                                               " of the original is gone or altered: " +
                                               std::string(check->source().trimmed_line(check->line())));
    }
    const std::vector<const Site*> shortcuts = sites_where(attempt, is_shortcut);
    if (shortcuts.size() > sites_where(original, is_shortcut).size()) {
        return refusal(RepairRule::shortcuts, "A repair may not add Environment.Exit.", shortcuts.back()->line());
    }
    if (sites_where(attempt, starts_work).size() < sites_where(original, starts_work).size()) {
        return refusal(RepairRule::threads, "It starts threads and tasks in fewer places than the original does.");
    }
    return std::nullopt;
}

// The lines of the runs that end with no bug. Nothing if they can't all be listed within the bound.
std::optional<std::set<std::string>> lines_printed_by(const program::Subject& subject, SearchOptions limits) {
    constexpr std::uint64_t most_states = 200'000;
    limits.max_states = std::min(limits.max_states.value_or(most_states), most_states);
    const program::Outcomes outcomes = program::outcomes_of(program::subject_for_outcomes(subject), {.search = limits});
    std::optional<std::set<std::string>> lines;
    for (const program::RunOutcome& outcome : outcomes.all) {
        if (outcome.ending || outcomes.reason) continue;
        if (!lines) lines.emplace();
        lines->insert(outcome.output.begin(), outcome.output.end());
    }
    return lines;
}

std::optional<Judgement> hold_to_output(const program::Subject& original, const program::Subject& attempt,
                                        const SearchOptions& limits) {
    const auto meant = lines_printed_by(original, limits);
    const auto printed = meant && !meant->empty() ? lines_printed_by(attempt, limits) : std::nullopt;
    if (!printed) return std::nullopt;
    if (printed->empty()) return refusal(RepairRule::work, "It prints nothing, and the original does.");
    const auto stray = std::ranges::find_if(*printed, [&](const std::string& line) { return !meant->contains(line); });
    if (stray == printed->end()) return std::nullopt;
    return refusal(RepairRule::work, "It can print `" + *stray + "`, which no good run of the original does.");
}

Files patched(const Outline& outline, const Patch& patch) {
    Files files;
    for (const auto& file : outline.files()) files.push_back({file->source.name(), edited_text(file->source, patch)});
    return files;
}

Clues clues_in(const program::Subject& subject, const program::Solution& bug) {
    const auto machine = program::machine_for(subject);
    const narrate::Film film = narrate::film_of(*machine, bug.trace.moves);
    Clues clues{.variables = narrate::contended_variables(film)};
    const auto note = [&](std::uint32_t place) {
        const narrate::SourceLine line = narrate::line_at(film.image(), place);
        clues.lines.emplace(line.file(), line.line);
    };
    for (const runtime::Story& story : film.stories) {
        for (const runtime::Event& event : story.events) {
            note(event.place);
            clues.needs_weak_memory |= event.stale > 0 || event.kind == runtime::Event::Kind::hoist;
        }
    }
    for (const runtime::ThreadSnapshot& thread : film.last.threads) {
        for (const runtime::Call& call : thread.calls) note(call.place);
    }
    const MemoryModel memory = subject.settings.rules.memory;
    clues.needs_weak_memory |=
        memory == MemoryModel::tso || memory == MemoryModel::pso || bug.win == WinKind::data_race;
    return clues;
}

}  // namespace

Judge::Judge(const Files& original, compiler::Options options)
    : options_(std::move(options)),
      compiled_(compiler::compile(original, options_)),
      outline_(original),
      work_(outline_, compiled_.settings.headers.work),
      goals_(compiled_.settings.headers.rules.goals) {
    for (const WinKind kind : kinds_in(Goals::defaults())) goals_.add(kind);
    // Other programs may leave `stuck` out for a loop that is meant to be endless.
    if (!compiled_.settings.headers.work.empty()) goals_.add(WinKind::stuck);
}

compiler::Compiled Judge::compile_alike(const Files& files, Goals goals) const {
    const compiler::Settings& settings = compiled_.settings;
    compiler::Options options = options_;
    options.overrides.bits = std::to_string(settings.bits);
    compiler::Compiled compiled = compiler::compile(files, options);
    compiled.settings = settings;
    compiled.settings.headers.rules.goals = goals;
    return compiled;
}

// Searches a copy in which this check is the only failure, and always fails.
program::Solution Judge::reach(const Outline& outline, const Site& check, const SearchOptions& limits) const {
    const Span span = check.parent->span();
    const Patch patch{.edits = {{&check.source(), span, "System.Diagnostics.Trace.Fail(\"reached\");"}}};
    Patch muted = patch;
    for (const Site* other : sites_where(outline, is_assertion)) {
        const bool is_failure = is_call_of(*other->node, "Debug", "") || is_call_of(*other->node, "Trace", "");
        if (other == &check || !is_failure || other->parent == nullptr) continue;
        if (!other->parent->is(csharp::Kind::expression_statement) || other->node->parts.size() < 2) continue;
        const bool has_condition = is_call_of(*other->node, "", "Assert");
        muted.edits.push_back(
            {&other->source(), other->parent->span(),
             has_condition ? "if (" + std::string(text_of(*other->node->parts[1])) + ") { } else { }" : "{ }"});
    }
    Goals failure;
    failure.add(WinKind::failure);
    const compiler::Compiled compiled = compile_alike(patched(outline, put_in_order(muted) ? muted : patch), failure);
    return program::solve(program::subject_of(compiled), {.search = limits});
}

std::optional<Judgement> Judge::hold_to_reach(const Outline& outline, const SearchOptions& limits) const {
    std::vector<const Site*> copies = sites_where(outline, is_assertion);
    for (const Site* check : sites_where(outline_, is_assertion)) {
        const auto found = std::ranges::find(copies, gist_of(*check), [](const Site* each) { return gist_of(*each); });
        if (found == copies.end()) continue;
        const Site& copy = **found;
        copies.erase(found);
        if (!is_meant_to_run(*check) || !is_statement(copy)) continue;
        program::Solution now;
        try {
            now = reach(outline, copy, limits);
            if (now.win || !reach(outline_, *check, limits).win) continue;
        } catch (const InputError&) {
            continue;  // the check declares a variable, so it can't be taken out
        }
        if (now.reason) return undecided(std::move(now));
        return refusal(RepairRule::reach, "No run reaches this check any more.", copy.line());
    }
    return std::nullopt;
}

std::vector<Span> Judge::unreached_asserts(const SearchOptions& limits) const {
    std::vector<Span> unreached;
    for (const Site* check : sites_where(outline_, is_assertion)) {
        try {
            if (!is_meant_to_run(*check) || reach(outline_, *check, limits).verdict != Verdict::safe) continue;
            unreached.push_back(check->span());
        } catch (const InputError&) {
            continue;  // the check declares a variable, so it can't be taken out
        }
    }
    return unreached;
}

std::optional<Judgement> Judge::hold_to_work(const program::Subject& attempt, const SearchOptions& limits) const {
    try {
        if (auto fault = work_.fault_in_runs(attempt, limits)) return refusal_for(work_, *std::move(fault));
    } catch (const LimitReached& limit) {
        program::Solution unknown;
        unknown.reason = limit.reason();
        return undecided(std::move(unknown));
    }
    return hold_to_output(program::subject_of(compiled_), attempt, limits);
}

Judgement Judge::judge(const Files& attempt, const SearchOptions& limits) const {
    compiler::Compiled compiled = compile_attempt(attempt);
    const Outline outline(attempt);
    if (std::optional<Judgement> refused = hold_to_text(outline_, outline)) return *std::move(refused);
    if (auto fault = work_.fault_in_text(outline)) return refusal_for(work_, *std::move(fault));

    const program::Subject subject = program::subject_of(compiled);
    program::Solution solution = program::solve(subject, {.search = limits});
    if (solution.verdict == Verdict::unknown) return undecided(std::move(solution));
    if (solution.win) {
        const auto machine = program::machine_for(subject);
        const auto lines = narrate::lines_of(narrate::film_of(*machine, solution.trace.moves));
        Judgement refused = refusal(solution.win == WinKind::stuck ? RepairRule::progress : RepairRule::safety,
                                    "It has a bug: " + std::string(name_of(*solution.win)) + " in " +
                                        counted(solution.trace.moves.size(), "move") + '.',
                                    lines.empty() ? 0 : lines.back().line);
        refused.solution = std::move(solution);
        refused.compiled = std::move(compiled);
        return refused;
    }
    if (std::optional<Judgement> refused = hold_to_reach(outline, limits)) return *std::move(refused);
    if (auto refused = hold_to_work(subject, limits)) return *std::move(refused);
    return {.verdict = RepairVerdict::accepted,
            .message = "It is proved safe in " + counted(solution.states, "state") + ", and keeps its checks.",
            .solution = std::move(solution)};
}

program::Solution Judge::solve_original(const SearchOptions& limits) const {
    return program::solve(program::subject_of(compiled_), {.search = limits});
}

std::vector<Proposal> Judge::propose(const program::Solution& bug, const SearchOptions& limits) const {
    std::vector<Proposal> proposals;
    std::set<std::string> accepted_kinds;
    for (Patch& patch : candidates_for(outline_, clues_in(program::subject_of(compiled_), bug))) {
        if (accepted_kinds.size() == most_proposals || (limits.is_interrupted && limits.is_interrupted())) break;
        if (accepted_kinds.contains(patch.kind)) continue;
        try {
            Judgement judgement = judge(patched(outline_, patch), limits);
            if (judgement.verdict == RepairVerdict::accepted) accepted_kinds.insert(patch.kind);
            proposals.push_back({std::move(patch), std::move(judgement)});
        } catch (const InputError&) {
            continue;  // candidates are made with no knowledge of types, so some are not C#
        }
    }
    return proposals;
}

}  // namespace interleave::mend
