// The automaton that accepts the runs on which a formula is false, built as far as a search asks.
//
// Its state is what the rest of the run still owes: a set of the formula's temporal parts, each to be made true or
// false. Reading a state of the run settles what is owed now, and leaves what is owed from the next state on. A way
// that puts off something which must happen in the end carries a *promise*. A run is accepted if it makes no promise at
// every step from some point on. The valuation is known at each step, so no letter is ever enumerated.
#pragma once
#include <cstdint>
#include <map>
#include <span>
#include <unordered_map>
#include <utility>
#include <vector>

#include "solver/search/budget.h"
#include "src/language/formula.h"

namespace interleave::temporal {

using AutomatonState = std::uint32_t;
using Promises = std::uint64_t;

class Automaton {
public:
    static constexpr AutomatonState start = 0;

    struct Way {
        AutomatonState next = start;
        std::uint32_t promises = 0;  // for promises()
    };
    struct Reading {
        std::vector<Way> ways;
        bool accepts_staying = false;  // a run that keeps this valuation for ever
    };

    // All three must outlive it. The source is the formula's.
    Automaton(const Formula& formula, const Source& source, Budget& budget);

    // The result lasts until the next call. Throws LimitReached, and InputError past limits::formula_ways.
    [[nodiscard]] const Reading& read(AutomatonState state, Valuation valuation);
    [[nodiscard]] Promises promises(std::uint32_t index) const { return promises_.values[index]; }

private:
    using Debts = std::uint64_t;

    // A part, and the truth that it is to have.
    struct Demand {
        int part = 0;
        bool truth = true;
        auto operator<=>(const Demand&) const = default;
    };
    struct Choice {
        Debts debts = 0;
        Promises promises = 0;
    };
    // None owes and promises all that another does.
    using Choices = std::vector<Choice>;

    struct Numbered {
        std::vector<std::uint64_t> values;
        std::unordered_map<std::uint64_t, std::uint32_t> numbers;

        std::uint32_t number_of(std::uint64_t value);
    };

    [[nodiscard]] std::vector<Demand> demands_of(AutomatonState state) const;
    [[nodiscard]] const Choices& choices(Demand demand);
    [[nodiscard]] Choices work_out(Demand demand);
    [[nodiscard]] Choices either(Choices first, const Choices& second) const;
    [[nodiscard]] Choices both(const Choices& first, const Choices& second) const;
    void add(Choices& choices, Choice added) const;
    [[nodiscard]] Debts debt_of(Demand demand);
    [[nodiscard]] Debts without_repeats(Debts debts) const;
    [[nodiscard]] std::vector<bool> truths_when_staying() const;
    [[noreturn]] void refuse() const;

    const Formula* formula_;
    const Source* source_;
    Budget* budget_;
    Charge charge_;
    std::vector<Demand> demands_;  // by the bit of their debt
    Numbered states_;              // their debts; the state is the number plus 1
    Numbered promises_;
    std::vector<std::unordered_map<Valuation, Reading>> readings_;  // by state
    Valuation valuation_ = 0;                                       // that is being read
    std::map<Demand, Choices> choices_;                             // under it
};

}  // namespace interleave::temporal
