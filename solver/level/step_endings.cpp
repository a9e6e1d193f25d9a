#include "solver/level/step_endings.h"

namespace interleave {

class StepEndings::OneStep final : public MoveSource {
public:
    explicit OneStep(Effect& step) : step_(&step) {}

    Standing list(ThreadId /*thread*/, const ThreadState& /*state*/, Memory& /*memory*/, MoveSink& sink) override {
        sink.take(*step_);
        return {};
    }

private:
    Effect* step_;
};

StepEndings::StepEndings(LevelSpace& space)
    : parts_(&space.parts()), source_(space.rules().source_over(std::make_unique<OneStep>(step_))) {}

std::optional<PartId> StepEndings::part_after(ThreadId thread, const ThreadState& before, const ThreadState& after) {
    if (!source_) return std::nullopt;
    if (thread == thread_ && after == after_ && before == before_) return part_;
    thread_ = ThreadId{-1};  // until the answer is whole
    step_.move.reset(MoveKind::step, thread);
    step_.facts.reset();
    step_.changes.clear();
    step_.thread = after;
    has_looked_ = false;
    part_.reset();
    source_->list(thread, before, *this, *this);
    thread_ = thread;
    before_ = before;
    after_ = after;
    return part_;
}

// The step is shown with no changes. Rules that asked nothing of memory would have done the same with any.
bool StepEndings::take(Effect& effect) {
    const bool changes_more = !effect.changes.words().empty() || !effect.changes.objects().empty();
    if (!has_looked_ && !changes_more && effect.thread.pc >= 0)
        part_ = parts_->id_of(effect.move.thread, effect.thread, writer_);
    return true;
}

std::int32_t StepEndings::word(Address /*address*/) {
    has_looked_ = true;
    return 0;
}

const ObjectState& StepEndings::object(ObjectId /*object*/) {
    has_looked_ = true;
    return no_object_;
}

const Histories& StepEndings::histories() {
    has_looked_ = true;
    return no_histories_;
}

}  // namespace interleave
