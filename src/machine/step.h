// One move under way: what instructions and memory models read, change and choose through.
#pragma once
#include <optional>
#include <string>

#include "src/code/code.h"
#include "src/machine/machine.h"
#include "src/machine/ways.h"

namespace interleave {

// It is used again for move after move, and allocates nothing once its buffers have grown.
class Step {
public:
    Step(const Machine& machine, Narration narration);

    // `state` and `memory` must outlive the move. With a `script`, each choice is the one that it names.
    void begin(MoveKind kind, ThreadId thread, const ThreadState& state, Memory& memory, const Move* script = nullptr);

    [[nodiscard]] const Machine& machine() const { return *machine_; }
    [[nodiscard]] const Code& code() const { return *code_; }
    [[nodiscard]] bool narrates() const { return narration_ == Narration::full; }
    [[nodiscard]] Narration narration() const { return narration_; }
    [[nodiscard]] Draft& draft() { return draft_; }
    [[nodiscard]] Ways& ways() { return ways_; }
    [[nodiscard]] Effect& effect() { return draft_.effect; }
    [[nodiscard]] MoveFacts& facts() { return draft_.effect.facts; }
    [[nodiscard]] MoveStory& story() { return draft_.effect.story; }
    [[nodiscard]] ThreadId thread() const { return draft_.effect.move.thread; }
    [[nodiscard]] ThreadState& own() { return draft_.effect.thread; }
    [[nodiscard]] const ThreadState& own_before() const { return *before_; }
    [[nodiscard]] const Instruction& instruction() const { return code_->instructions[draft_.at]; }
    [[nodiscard]] bool is_over() const { return draft_.is_over; }

    // Of a built-in. 0 is the first, and also where its result goes.
    [[nodiscard]] Value& operand(int index) { return own().at(instruction().slot + index); }
    void give(Value result) {
        if (!is_over() && instruction().count > 0) operand(0) = result;
    }

    // The newest values, with this move's changes.
    [[nodiscard]] std::int32_t word(Address address) {
        const std::int32_t* changed = effect().changes.word(address);
        return changed != nullptr ? *changed : look().word(address);
    }
    [[nodiscard]] const ObjectState& object(ObjectId id) {
        const ObjectState* changed = effect().changes.object(id);
        return changed != nullptr ? *changed : look().object(id);
    }
    [[nodiscard]] const Histories& histories() {
        const Histories* changed = effect().changes.histories();
        return changed != nullptr ? *changed : look().histories();
    }

    // See Ways for when these may be called.
    [[nodiscard]] int choose(int low, Value end);
    // 0 or 1, and 0 if a move leaves it out. If it `is_unheeded`, only a script can take 1.
    [[nodiscard]] bool choose_or_omit(bool is_unheeded);
    [[nodiscard]] int choose_staleness(int most);

    void block(std::optional<ObjectId> object = {});
    void abandon();
    // `cause` makes a string, and is called only when the story is told.
    template <class Cause>
    void stop(MoveResult result, const Cause& cause) {
        if (narrates()) story().cause = cause();
        stop_as(result);
    }
    void note_access(Location location, bool writes, bool is_plain) {
        if (notes_accesses_ && machine_->may_race(location))
            facts().accesses.push_back({location, thread(), writes, is_plain || machine_->rules().every_access_races});
    }

    [[nodiscard]] std::string quoted(const Expr& expr) const;
    // With its holes filled in.
    [[nodiscard]] std::string message(std::span<const Expr> pieces);
    // A buffer for an object that is not in memory.
    [[nodiscard]] ObjectState& spare_object() { return spare_object_; }

private:
    [[nodiscard]] Memory& look() {
        draft_.has_looked = true;
        return *memory_;
    }
    void stop_as(MoveResult result);

    const Machine* machine_;
    const Code* code_;
    Narration narration_;
    bool notes_accesses_;
    const ThreadState* before_ = nullptr;
    Memory* memory_ = nullptr;
    const Move* script_ = nullptr;
    Draft draft_;
    Ways ways_;
    ObjectState spare_object_;
};

}  // namespace interleave
