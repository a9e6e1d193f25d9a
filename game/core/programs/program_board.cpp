#include "game/core/programs/program_board.h"

#include <algorithm>

#include "game/core/model/call.h"
#include "game/core/model/check_view.h"
#include "game/core/programs/move_code.h"
#include "game/core/programs/program_play.h"
#include "solver/check/check_program.h"
#include "solver/mend/judge.h"
#include "solver/program/loop_watch.h"
#include "src/io/terminal_text.h"
#include "src/language/catalog.h"
#include "src/language/parse/outline.h"

namespace interleave::game {
namespace {

class ProgramBoard final : public Playable {
public:
    ProgramBoard(Script script, program::LoadedProgram loaded, const Manual& manual)
        : script_(std::move(script)), loaded_(std::move(loaded)), parts_(loaded_.subject, manual) {}

    [[nodiscard]] const Headers& headers() const override { return loaded_.headers(); }
    [[nodiscard]] const Listing& listing() const override { return parts_.pages.first(); }
    [[nodiscard]] Listing listing_of(const std::string& text) const override {
        Source source("your repair", text);
        return loaded_.is_level() ? Listing(std::move(source)) : csharp_listing(std::move(source));
    }
    // Most programs are left long before their stage is full.
    [[nodiscard]] std::size_t bytes() const override { return Stage::most_bytes / 8; }

    void describe(api::LevelView& view) const override {
        const Rules& rules = headers().rules;
        const auto has_function = [&](const auto& test) {
            return std::ranges::any_of(loaded_.subject.image->functions, test);
        };
        const bool has_loop =
            has_function([](const image::Function& each) { return !each.is_library && !each.loops.empty(); });
        const bool has_wait = has_function([](const image::Function& each) { return each.name == "Monitor.Wait"; });
        view.uses = {.context_switch = true,
                     .advance_inside = true,
                     .expand = true,
                     .wake = has_wait && rules.allow_spurious_wakeup,
                     .write_through = rules.memory == MemoryModel::tso || rules.memory == MemoryModel::pso,
                     .stale = rules.memory == MemoryModel::relaxed,
                     .hoist = has_loop && rules.allow_hoist};
        view.is_program = !loaded_.is_level();
        view.has_heap = true;
        if (!loaded_.is_level()) return;
        const Source& source = listing().source();
        const language::Outline outline = language::outline_of(source);
        for (const language::Section& section : outline.sections) {
            if (section.kind == language::SectionKind::global) view.globals = parts_.pages.lines_in(section.code);
            if (section.kind == language::SectionKind::invariant) view.invariants = parts_.pages.lines_in(section.code);
        }
        for (const language::HeaderLine& line : outline.headers) {
            if (line.entry == nullptr || line.entry->name != "Property") continue;
            for (api::Line& shown :
                 parts_.pages.lines_in({source.span_of(line.key).begin, source.span_of(line.value.back()).end}))
                view.invariants.push_back(std::move(shown));
        }
    }

    [[nodiscard]] std::unique_ptr<Play> start() const override { return std::make_unique<ProgramPlay>(parts_); }

    [[nodiscard]] Advice solve(const SearchOptions& search) const override {
        return parts_.adviser.advise({parts_.stage.start()}, search);
    }

    [[nodiscard]] std::uint64_t states_covered(const Advice& proof, const SearchOptions& /*search*/) const override {
        return proof.states;
    }

    [[nodiscard]] api::WorkshopReport check(const SearchOptions& search) const override {
        if (!loaded_.is_level() && !is_for_players(loaded_)) return check_view(listing(), {}, solve(search), {});
        const auto start = std::chrono::steady_clock::now();
        const program::Solution solution = program::solve(loaded_.subject, {.search = search});
        LevelCheck checked{{solution.verdict, solution.win, solution.reason, solution.optimal}};
        for (const runtime::Move& move : solution.trace.moves)
            checked.solution.trace.moves.push_back({program::kind_in_levels(move.kind), ThreadId{move.thread}});
        hold_to_headers(headers(), checked);
        if (!loaded_.is_level())
            study_program(script_.files.front(), script_.options, loaded_, {with_time_left(search, start)}, checked);
        return check_view(listing(), {}, parts_.adviser.advice_from({parts_.stage.start()}, solution), checked);
    }

    [[nodiscard]] bool can_be_repaired() const override { return !loaded_.is_level(); }

    [[nodiscard]] std::vector<std::string> repair_rules() const override {
        std::vector<std::string> rules{
            "The program's goals, memory model and allowances still apply.",
            "Its asserts and throws may not be removed or altered, and each assert that could be reached still can be.",
            "It starts threads and tasks in as many places as before, and no Environment.Exit may be added.",
            "It prints nothing that no good run of the original does.",
            "The repair must be safe from the program's goal, and from every default kind of win."};
        if (headers().work.empty()) return rules;
        const mend::Judge original = judge();
        const mend::StatedWork& work = original.work();
        if (!work.purpose().empty()) rules.push_back("It still does its work: " + work.purpose());
        if (!work.kept().empty()) rules.push_back("These stay as they are: " + list_or_none(work.kept()) + ".");
        return rules;
    }

    [[nodiscard]] JudgedRepair judge_repair(const std::string& /*name*/, const std::string& text,
                                            const SearchOptions& search) const override {
        const mend::Judgement judgement = judge().judge(with_first_file(text).files, search);
        JudgedRepair judged{judgement.verdict, judgement.rule, judgement.message, judgement.line};
        const Source source("", text);
        if (judged.line > 0 && judged.line <= source.line_count())
            judged.span = source.span_of(source.trimmed_line(judged.line));
        if (judgement.compiled) judged.attack = move_codes(judgement.solution.trace.moves);
        judged.states = judgement.solution.states;
        return judged;
    }

    [[nodiscard]] std::shared_ptr<const Playable> attempt(const std::string& text) const override {
        Script script = with_first_file(text);
        program::LoadedProgram loaded = program::LoadedProgram::of(judge().compile_attempt(script.files));
        return playable_program(std::move(script), std::move(loaded), parts_.manual);
    }

private:
    [[nodiscard]] mend::Judge judge() const {
        if (loaded_.is_level()) throw InputError("a level with objects has no judge for its repairs");
        return {script_.files, script_.options};
    }

    [[nodiscard]] Script with_first_file(const std::string& text) const {
        Script script = script_;
        script.files.front().bytes = text;
        return script;
    }

    Script script_;
    program::LoadedProgram loaded_;
    ProgramParts parts_;
};

}  // namespace

std::shared_ptr<const Playable> playable_program(Script script, program::LoadedProgram loaded, const Manual& manual) {
    return std::make_shared<const ProgramBoard>(std::move(script), std::move(loaded), manual);
}

}  // namespace interleave::game
