// The truth of a formula's atoms in a state of a level.
#pragma once
#include "src/runtime/expander.h"

namespace interleave::runtime {

// One worker's buffers. The machine must outlive it.
class AtomReader {
public:
    explicit AtomReader(const Machine& machine)
        : common_(machine.common()), mover_(machine.common()), expander_(machine.common()) {}

    // The formula is one of the image's. Throws InputError as look_at() does.
    [[nodiscard]] Valuation valuation(const Formula& formula, StateView state);

private:
    [[nodiscard]] bool holds(const Formula& formula, int atom);
    [[nodiscard]] int line_of(const Thread& thread) const;

    const Common& common_;
    Mover mover_;
    Expander expander_;
    World world_;
    World scratch_;
};

}  // namespace interleave::runtime
