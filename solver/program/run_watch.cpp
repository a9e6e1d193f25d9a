#include "solver/program/run_watch.h"

#include <utility>

#include "src/describe/describe_property.h"
#include "src/runtime/atoms.h"

namespace interleave::program {

bool checks_properties(const runtime::Machine& machine) {
    return machine.settings().rules.goals.has(WinKind::property) && !machine.image().properties.empty();
}

RunWatch::RunWatch(const runtime::Machine& machine, Past past) : image_(&machine.image()), seen_(std::move(past)) {
    if (!checks_properties(machine)) return;
    reader_ = std::make_unique<runtime::AtomReader>(machine);
    seen_.resize(image_->properties.size());
}

RunWatch::~RunWatch() = default;

void RunWatch::see(runtime::StateView state) {
    for (std::size_t index = 0; index < seen_.size(); ++index)
        seen_[index].push_back(reader_->valuation(image_->properties[index], state));
}

std::optional<Breach> RunWatch::breach(std::size_t loop_moves) const {
    const std::optional<BrokenProperty> broken = first_broken(image_->properties, seen_, loop_moves);
    if (!broken) return std::nullopt;
    return Breach{broken->index,
                  explain_broken_property(*image_->files.front(), image_->properties[broken->index], broken->lasso)};
}

}  // namespace interleave::program
