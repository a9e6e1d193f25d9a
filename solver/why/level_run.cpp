// A level's trace, as something to study.
#include <algorithm>
#include <utility>

#include "solver/liveness/liveness.h"
#include "solver/why/run.h"
#include "src/describe/describe.h"
#include "src/describe/describe_memory.h"
#include "src/machine/referee.h"

namespace interleave::why {
namespace {

class LevelRun final : public Run {
public:
    LevelRun(const Machine& machine, const Trace& trace)
        : machine_(&machine), trace_(&trace), referee_(machine), mover_(machine, Narration::none) {}

    void prepare() override { start_ = referee_.first_state(); }

    void restart(bool keeps_deeds) override {
        last_.next = start_;
        keeps_deeds_ = keeps_deeds;
        deeds_.clear();
        moves_.clear();
    }

    std::optional<Made> make(const Cue& cue) override {
        const std::optional<Move> move = cue.move ? trace_->moves[*cue.move] : ordinary_move(ThreadId{cue.thread});
        if (keeps_deeds_) objects_before_ = last_.next.objects;
        if (!move || referee_.advance(last_, *move)) return std::nullopt;
        if (trace_->loop) moves_.push_back(*move);
        if (keeps_deeds_) deeds_.push_back(last_deed());
        const MoveReport& report = last_.report;
        const ThreadState& thread = last_.next.threads[cue.thread];
        const auto differs = [&](const WordValue& old) { return last_.next.words[old.address] != old.value; };
        Made made{.changes = !report.changed.empty() || std::ranges::any_of(report.overwritten, differs) ||
                             thread.cache != report.before.cache,
                  .makes_progress = report.makes_progress,
                  .ends_program = report.result != MoveResult::continues,
                  .win = report.win};
        made.site = hashed(0, made.ends_program ? report.statement.begin : thread.pc);
        for (const CallFrame& frame : thread.frames) made.site = hashed(made.site, frame.call);
        made.sight = made.site;
        for (const WordValue& word : report.reads) made.sight = hashed(made.sight, word.value);
        for (const Value value : thread.stack) made.sight = hashed(made.sight, value);
        return made;
    }

    std::vector<int> threads() override {
        std::vector<int> all;
        for (const ThreadId thread : machine_->threads()) all.push_back(thread);
        return all;
    }

    std::optional<WinKind> win_here() override { return referee_.win_at(last_.next); }

    bool is_stuck(const SearchOptions& limits) override {
        Budget budget(limits);
        const LevelGraph level(*machine_, last_.next, budget);
        if (const std::optional<Reason> limit = level.graph().limit) throw LimitReached(*limit);
        return stuck_threads(level, budget).front() != no_victim;
    }

    bool breaks_a_property() override {
        const auto outcome = replay(*machine_, {moves_, moves_.size()});
        const auto* end = std::get_if<Replay>(&outcome);
        return end != nullptr && end->win == WinKind::property;
    }

    std::vector<Deed> deeds() override { return std::move(deeds_); }

    [[nodiscard]] std::string name_of(int thread) const override { return machine_->program().threads[thread].name; }

private:
    std::optional<Move> ordinary_move(ThreadId thread) {
        if (!last_.next.threads[thread].cache.empty())
            return referee_.first_move(last_.next, thread, MoveKind::write_through);
        std::optional<Move> move;
        for_each_move(mover_, last_.next, thread, [&](const Effect& effect) {
            if (effect.move.kind == MoveKind::step && effect.move.stale == 0) move = effect.move;
            return !move;
        });
        return move;
    }

    void add_words(Deed& deed, Touch::Kind kind, std::span<const WordValue> words) const {
        for (const auto& [name, value] : word_values(*machine_, words)) {
            const std::string subject = name.substr(0, name.find(" ("));
            deed.touches.push_back({kind, subject,
                                    (kind == Touch::Kind::read ? "reads `" : "writes `") + subject + '`' +
                                        name.substr(subject.size()) + " = " + value +
                                        (kind == Touch::Kind::write_through ? " through to memory" : "")});
        }
    }

    [[nodiscard]] Touch touch_of(ObjectId id) const {
        const ObjectInfo& info = machine_->code().layout.objects()[id];
        const std::string name = machine_->name_of(info.element);
        const auto holds = [&](const ObjectState& object) {
            return object.owner == last_.move.thread || std::ranges::count(object.readers, last_.move.thread) > 0;
        };
        const bool held = holds(objects_before_[id]);
        const ObjectState& now = last_.next.objects[id];
        if (held == holds(now)) return {now == objects_before_[id] ? Touch::Kind::read : Touch::Kind::other, name};
        if (!held) return {Touch::Kind::lock, name, "locks `" + name + '`'};
        if (std::ranges::count(now.line, last_.move.thread) > 0)
            return {Touch::Kind::wait, name, "waits on `" + name + '`'};
        return {Touch::Kind::unlock, name, "unlocks `" + name + '`'};
    }

    [[nodiscard]] std::string oddity_of(const Deed& deed) const {
        const Move& move = last_.move;
        switch (move.kind) {
            case MoveKind::wake: return "wakes without a pulse";
            case MoveKind::swap: return "runs `" + deed.code + "` ahead of the statement above it";
            case MoveKind::hoist:
                return "reads `" + machine_->name_of(move.variable) + "` only once for its whole loop";
            case MoveKind::step:
            case MoveKind::write_through: break;
        }
        const bool has_text = !deed.touches.empty() && !deed.touches.front().text.empty();
        if (!last_.report.late_write.empty() && has_text) return deed.touches.front().text + " as if it came first";
        return has_text ? "still " + deed.touches.front().text : "runs `" + deed.code + "` on stale contents";
    }

    [[nodiscard]] Deed last_deed() const {
        const MoveReport& report = last_.report;
        const Source& source = machine_->program().source;
        const bool writes_through = last_.move.kind == MoveKind::write_through;
        Deed deed{writes_through ? 0 : source.position(report.statement.begin).line, excerpt(source, report.statement)};
        std::vector<WordValue> written = report.late_write;
        for (const WordValue& old : report.overwritten) written.push_back({old.address, last_.next.words[old.address]});
        const std::vector<PendingWrite>& cache = last_.next.threads[last_.move.thread].cache;
        for (std::size_t at = report.before.cache.size(); at < cache.size(); ++at)
            written.push_back({cache[at].address, cache[at].value});
        if (report.object) deed.touches.push_back(touch_of(*report.object));
        add_words(deed, writes_through ? Touch::Kind::write_through : Touch::Kind::write, written);
        add_words(deed, Touch::Kind::read, report.reads);
        deed.oddity = oddity_of(deed);
        return deed;
    }

    const Machine* machine_;
    const Trace* trace_;
    Referee referee_;
    Mover mover_;
    State start_;
    Transition last_;
    std::vector<Move> moves_;  // since the restart, if the trace has a loop
    bool keeps_deeds_ = false;
    std::vector<ObjectState> objects_before_;
    std::vector<Deed> deeds_;
};

}  // namespace

Explanation explain(const Machine& machine, const Trace& trace, const Ending& ending, Effort effort) {
    // With many threads, a move costs more.
    const std::uint64_t most_moves = 400'000 * static_cast<std::uint64_t>(effort) / std::max(machine.thread_count(), 4);
    LevelRun run(machine, trace);
    return explain(run, trace, ending, most_moves);
}

}  // namespace interleave::why
