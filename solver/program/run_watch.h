// The states of a run so far, as each property of a level with objects sees them.
#pragma once
#include <cstddef>
#include <memory>
#include <optional>
#include <string>

#include "src/machine/properties.h"
#include "src/runtime/machine.h"

namespace interleave::runtime {
class AtomReader;
}  // namespace interleave::runtime

namespace interleave::program {

struct Breach {
    int property = 0;  // in Image::properties
    std::string why;   // a sentence
};

[[nodiscard]] bool checks_properties(const runtime::Machine& machine);

// The machine must outlive it. It keeps nothing unless checks_properties().
class RunWatch {
public:
    explicit RunWatch(const runtime::Machine& machine, Past past = {});
    RunWatch(const RunWatch&) = delete;
    RunWatch& operator=(const RunWatch&) = delete;
    ~RunWatch();

    // Throws InputError for a condition that can't be worked out.
    void see(runtime::StateView state);
    [[nodiscard]] const Past& seen() const { return seen_; }
    // If the run repeats its last so many moves for ever, or with none, stays.
    [[nodiscard]] std::optional<Breach> breach(std::size_t loop_moves) const;

private:
    const image::Image* image_;
    std::unique_ptr<runtime::AtomReader> reader_;
    Past seen_;
};

}  // namespace interleave::program
