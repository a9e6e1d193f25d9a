// The locals of one process, and what they stand for in the call that is being written out.
#pragma once
#include <map>
#include <optional>
#include <utility>

#include "src/promela/storage.h"
#include "src/promela/terms.h"

namespace interleave::promela {

struct Place {
    std::vector<std::string> cells;
    std::optional<Term> index;
    std::optional<Term> is_inside;  // the test of the index, while it is still to be made
    int length = 1;
    bool is_shared = false;
    bool is_shared_object = false;  // its cell names an index into a pool
    Terms value;                    // instead of cells, for a parameter in a condition
};

struct Activation {
    const Body* body = nullptr;
    std::string prefix;
    std::map<int, Place> bound;
    Terms result;
};

class Locals {
public:
    explicit Locals(Variables& variables) : variables_(variables) {}

    [[nodiscard]] Activation& current() { return activation_; }
    // Gives the one that was current.
    Activation switch_to(Activation next) { return std::exchange(activation_, std::move(next)); }
    // From here on, methods get new variables, since a call that has yielded still needs its own.
    void start_afresh() { cells_.clear(); }

    [[nodiscard]] const Local& declared(int index) const { return activation_.body->locals[index]; }
    // Declares its variables when it is first used. Throws InputError.
    [[nodiscard]] Place place_of(int index);

private:
    Variables& variables_;
    std::map<std::pair<const Body*, int>, std::vector<std::string>> cells_;
    Activation activation_;
};

}  // namespace interleave::promela
