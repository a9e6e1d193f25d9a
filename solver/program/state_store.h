// One way to keep a program's states, and to list their edges.
#pragma once
#include <cstdint>
#include <memory>
#include <vector>

#include "solver/program/finding.h"
#include "solver/program/label_book.h"
#include "solver/program/work_meter.h"

namespace interleave::program {

// ProgramSpace says what each of these means.
class StateStore : public StateSpace {
public:
    [[nodiscard]] virtual std::unique_ptr<Expander> sampler() { return expander(); }
    [[nodiscard]] virtual runtime::State state(Word word) = 0;
    [[nodiscard]] virtual const std::vector<Standing>& standings(Word word) = 0;
    [[nodiscard]] virtual bool is_anyone_owed(Word word) = 0;
    [[nodiscard]] virtual std::uint64_t state_count() const = 0;
    [[nodiscard]] virtual std::uint64_t transition_count() const = 0;
    virtual void use_machines_places(Finding& /*found*/) {}
};

}  // namespace interleave::program
