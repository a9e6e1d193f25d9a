#include "src/machine/step.h"

#include "src/machine/peek.h"

namespace interleave {
namespace {

class MemoryOfStep final : public Memory {
public:
    explicit MemoryOfStep(Step& step) : step_(&step) {}
    [[nodiscard]] std::int32_t word(Address address) override { return step_->word(address); }
    [[nodiscard]] const ObjectState& object(ObjectId object) override { return step_->object(object); }
    [[nodiscard]] const Histories& histories() override { return step_->histories(); }

private:
    Step* step_;
};

}  // namespace

Step::Step(const Machine& machine, Narration narration)
    : machine_(&machine),
      code_(&machine.code()),
      narration_(narration),
      notes_accesses_(machine.rules().goals.has(WinKind::data_race)) {}

void Step::begin(MoveKind kind, ThreadId thread, const ThreadState& state, Memory& memory, const Move* script) {
    before_ = &state;
    memory_ = &memory;
    script_ = script;
    ways_.start();
    static_cast<DraftProgress&>(draft_) = {};
    Effect& effect = draft_.effect;
    effect.move.reset(kind, thread);
    effect.facts.reset();
    effect.thread = state;
    effect.changes.clear();
    if (narration_ != Narration::none) effect.story = {};
}

int Step::choose(int low, Value end) {
    std::vector<int>& made = effect().move.choice;
    int value = low;
    if (script_ == nullptr) {
        value = ways_.fork(draft_, low, end);
    } else if (made.size() < script_->choice.size() && script_->choice[made.size()] >= low &&
               script_->choice[made.size()] < end) {
        value = script_->choice[made.size()];
    } else {
        abandon();
    }
    made.push_back(value);
    return value;
}

bool Step::choose_or_omit(bool is_unheeded) {
    if (script_ == nullptr ? is_unheeded : script_->choice.empty()) return false;
    const bool is_taken = choose(0, 2) == 1;
    draft_.may_omit_choice = !is_taken;
    story().chose_timeout = narrates();
    return is_taken;
}

int Step::choose_staleness(int most) {
    int stale = script_ == nullptr ? ways_.fork(draft_, 0, most + 1) : script_->stale;
    if (stale < 0 || stale > most) {
        abandon();
        stale = 0;
    }
    return effect().move.stale = stale;
}

void Step::block(std::optional<ObjectId> object) {
    draft_.blocked_on = object;
    draft_.is_blocked = true;
    draft_.is_over = true;
}

void Step::abandon() {
    draft_.is_abandoned = true;
    draft_.is_over = true;
}

void Step::stop_as(MoveResult result) {
    facts().result = result;
    if (narrates() && instruction().statement >= 0) story().cause_at = code_->statement_at(draft_.at).span;
    const auto wins_as = [&](MoveResult ending, WinKind kind) {
        if (result == ending && machine_->rules().goals.has(kind)) facts().win = kind;
    };
    wins_as(MoveResult::failure, WinKind::failure);
    wins_as(MoveResult::exception, WinKind::exception);
    wins_as(MoveResult::unsafe_call, WinKind::unsafe_call);
    draft_.is_over = true;
}

std::string Step::message(std::span<const Expr> pieces) {
    MemoryOfStep memory(*this);
    return '"' + Peek(*machine_, own(), draft_.at, memory).message(pieces) + '"';
}

std::string Step::quoted(const Expr& expr) const {
    return "`" + std::string(machine_->program().source.slice(expr.span)) + "`";
}

}  // namespace interleave
