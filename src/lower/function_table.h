// Gives each way of calling a method a function of its own.
#pragma once
#include <map>
#include <vector>

#include "src/lower/emitter.h"

namespace interleave {

// What a function may assume of one of its reference parameters.
struct Referent {
    bool is_shared = false;
    bool is_volatile = false;
    bool is_exact = false;
    int length = 0;    // of an array
    int variable = 0;  // only where statements may be swapped
    Range touches;     // only if it is shared
    Type type;

    [[nodiscard]] auto facts() const { return std::tie(is_shared, is_volatile, is_exact, length, variable, touches); }
    bool operator<(const Referent& other) const { return facts() < other.facts(); }
};

struct CallContext {
    int method = 0;
    Surroundings surroundings;
    std::vector<Referent> referents;

    bool operator<(const CallContext& other) const {
        return std::tie(method, surroundings, referents) < std::tie(other.method, other.surroundings, other.referents);
    }
};

class FunctionTable {
public:
    using Entry = std::pair<const CallContext, int>;

    FunctionTable(const Program& program, Code& code) : program_(&program), code_(&code) {}

    // Into Code::functions. A new one waits to be lowered.
    [[nodiscard]] int function_for(CallContext context) {
        const auto [entry, is_new] = known_.try_emplace(std::move(context), static_cast<int>(code_->functions.size()));
        if (is_new) {
            code_->functions.push_back({.method = &program_->methods[entry->first.method]});
            in_order_.push_back(&*entry);
        }
        return entry->second;
    }

    // Null when none waits.
    [[nodiscard]] const Entry* take_waiting() { return taken_ < in_order_.size() ? in_order_[taken_++] : nullptr; }

private:
    const Program* program_;
    Code* code_;
    std::map<CallContext, int> known_;
    std::vector<const Entry*> in_order_;
    std::size_t taken_ = 0;
};

}  // namespace interleave
