// Works out an expression as a thread would see it now, with no step and no effect. It is for telling people.
#pragma once
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "src/code/code.h"
#include "src/machine/effect.h"
#include "src/machine/machine.h"

namespace interleave {

// What calls a method, changes something or would throw has no value.
class Peek {
public:
    // The thread stands at `pc`. All must outlive it.
    Peek(const Machine& machine, const ThreadState& thread, int pc, Memory& memory)
        : machine_(&machine), thread_(&thread), pc_(pc), memory_(&memory) {}

    [[nodiscard]] std::optional<std::string> text_of(const Expr& expr) const;
    // A hole with no value stays as it is written.
    [[nodiscard]] std::string message(std::span<const Expr> pieces) const;
    // Its source, with a number for each index: `done[1]` for `done[who]`.
    [[nodiscard]] std::string with_indices(const Expr& expr) const;

private:
    struct Place {
        bool is_shared = false;
        int first = 0;   // a word, a handle, or a slot of the whole stack
        int length = 0;  // of an array
    };

    [[nodiscard]] std::optional<Place> place_of(const Expr& expr) const;
    [[nodiscard]] std::optional<Place> place_of_local(int index) const;
    [[nodiscard]] std::vector<Value> read(const Place& place, const Type& type) const;
    [[nodiscard]] std::int32_t word(Address address) const;
    [[nodiscard]] std::optional<Value> scalar_of(const Expr& expr) const;
    [[nodiscard]] std::optional<Value> result_of_builtin(const Expr& call) const;

    const Machine* machine_;
    const ThreadState* thread_;
    int pc_;
    Memory* memory_;
};

}  // namespace interleave
