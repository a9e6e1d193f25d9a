// The rules by which a search moves one thread. A reduction wraps one of these and is one itself.
#pragma once
#include <memory>

#include "src/machine/mover.h"

namespace interleave {

class ThreadRules {
public:
    virtual ~ThreadRules() = default;
    // For one worker, and no longer than this lives. Its answers may depend only on the thread's state and on what is
    // asked of Memory, since they are cached on those.
    [[nodiscard]] virtual std::unique_ptr<MoveSource> source() const = 0;
    // The same, with the moves of `plain` in place of the machine's. Null unless these rules only change each move.
    [[nodiscard]] virtual std::unique_ptr<MoveSource> source_over(std::unique_ptr<MoveSource> /*plain*/) const {
        return nullptr;
    }
};

// With narration, labels hold what each move prints.
class PlainRules final : public ThreadRules {
public:
    explicit PlainRules(const Machine& machine, Narration narration = Narration::none)
        : machine_(&machine), narration_(narration) {}
    [[nodiscard]] std::unique_ptr<MoveSource> source() const override {
        return std::make_unique<Mover>(*machine_, narration_);
    }
    [[nodiscard]] std::unique_ptr<MoveSource> source_over(std::unique_ptr<MoveSource> plain) const override {
        return plain;
    }

private:
    const Machine* machine_;
    Narration narration_;
};

}  // namespace interleave
