#include "solver/temporal/automaton.h"

#include <algorithm>
#include <limits>

#include "src/language/wording.h"

namespace interleave::temporal {

std::uint32_t Automaton::Numbered::number_of(std::uint64_t value) {
    const auto [known, is_new] = numbers.try_emplace(value, static_cast<std::uint32_t>(values.size()));
    if (is_new) values.push_back(value);
    return known->second;
}

Automaton::Automaton(const Formula& formula, const Source& source, Budget& budget)
    : formula_(&formula), source_(&source), budget_(&budget), charge_(budget) {}

const Automaton::Reading& Automaton::read(AutomatonState state, Valuation valuation) {
    constexpr std::size_t bytes_per_way = 128;
    if (state >= readings_.size()) readings_.resize(state + 1);
    if (const auto known = readings_[state].find(valuation); known != readings_[state].end()) return known->second;

    budget_->poll();
    if (std::exchange(valuation_, valuation) != valuation) choices_.clear();
    const std::vector<bool> truths = truths_when_staying();
    Reading reading{.accepts_staying = true};
    Choices all{{}};
    for (const Demand demand : demands_of(state)) {
        all = both(all, choices(demand));
        reading.accepts_staying = reading.accepts_staying && truths[demand.part] == demand.truth;
    }
    Choices fewer;
    for (const Choice& choice : all) add(fewer, {without_repeats(choice.debts), choice.promises});
    charge_.add((fewer.size() + 1) * bytes_per_way);
    for (const Choice& choice : fewer)
        reading.ways.push_back({states_.number_of(choice.debts) + 1, promises_.number_of(choice.promises)});
    return readings_[state][valuation] = std::move(reading);
}

std::vector<Automaton::Demand> Automaton::demands_of(AutomatonState state) const {
    if (state == start) return {{formula_->whole(), false}};
    std::vector<Demand> demands;
    for (std::size_t bit = 0; bit < demands_.size(); ++bit) {
        if (((states_.values[state - 1] >> bit) & 1) != 0) demands.push_back(demands_[bit]);
    }
    return demands;
}

const Automaton::Choices& Automaton::choices(Demand demand) {
    const auto known = choices_.find(demand);
    return known != choices_.end() ? known->second : choices_.emplace(demand, work_out(demand)).first->second;
}

Automaton::Choices Automaton::work_out(Demand demand) {
    const FormulaPart& part = formula_->parts[demand.part];
    const bool truth = demand.truth;
    if (part.connective == Connective::atom)
        return (((valuation_ >> part.left) & 1) != 0) == truth ? Choices{{}} : Choices{};

    // To make a part false is to make its dual true.
    const auto any = [&](const Choices& a, const Choices& b) { return truth ? either(a, b) : both(a, b); };
    const auto all = [&](const Choices& a, const Choices& b) { return truth ? both(a, b) : either(a, b); };
    const auto left = [&](bool wanted) -> const Choices& { return choices({part.left, wanted}); };
    const auto right = [&](bool wanted) -> const Choices& { return choices({part.right, wanted}); };
    const auto later = [&](bool must_end) {
        const Debts debt = debt_of(demand);
        return Choices{{debt, must_end == truth ? debt : 0}};
    };
    switch (part.connective) {
        case Connective::conjunction: return all(left(truth), right(truth));
        case Connective::disjunction: return any(left(truth), right(truth));
        case Connective::implication: return any(left(!truth), right(truth));
        case Connective::equivalence: {
            Choices with_left = both(left(true), right(truth));
            return either(std::move(with_left), both(left(false), right(!truth)));
        }
        case Connective::always: return all(left(truth), later(false));
        case Connective::eventually: return any(left(truth), later(true));
        case Connective::until: return any(right(truth), all(left(truth), later(true)));
        case Connective::weak_until: return any(right(truth), all(left(truth), later(false)));
        case Connective::release: return all(right(truth), any(left(truth), later(false)));
        default: return left(!truth);
    }
}

Automaton::Choices Automaton::either(Choices first, const Choices& second) const {
    for (const Choice& choice : second) add(first, choice);
    return first;
}

Automaton::Choices Automaton::both(const Choices& first, const Choices& second) const {
    Choices joined;
    for (const Choice& a : first) {
        if (second.size() > 1) budget_->poll();
        for (const Choice& b : second) add(joined, {a.debts | b.debts, a.promises | b.promises});
    }
    return joined;
}

void Automaton::add(Choices& choices, Choice added) const {
    const auto asks_no_more = [](const Choice& a, const Choice& b) {
        return (a.debts & ~b.debts) == 0 && (a.promises & ~b.promises) == 0;
    };
    if (std::ranges::any_of(choices, [&](const Choice& old) { return asks_no_more(old, added); })) return;
    std::erase_if(choices, [&](const Choice& old) { return asks_no_more(added, old); });
    if (choices.size() == limits::formula_ways) refuse();
    choices.push_back(added);
}

Automaton::Debts Automaton::debt_of(Demand demand) {
    const auto bit = static_cast<std::size_t>(std::ranges::find(demands_, demand) - demands_.begin());
    if (bit == std::numeric_limits<Debts>::digits) refuse();
    if (bit == demands_.size()) demands_.push_back(demand);
    return Debts{1} << bit;
}

// `always eventually p` asks for `eventually p` afresh in every state, so states need not differ in whether they owe
// it.
Automaton::Debts Automaton::without_repeats(Debts debts) const {
    Debts kept = debts;
    for (std::size_t bit = 0; bit < demands_.size(); ++bit) {
        const auto [index, truth] = demands_[bit];
        const FormulaPart& part = formula_->parts[index];
        if (((debts >> bit) & 1) == 0 || part.connective != (truth ? Connective::always : Connective::eventually))
            continue;
        const auto inner = std::ranges::find(demands_, Demand{part.left, truth});
        if (inner != demands_.end()) kept &= ~(Debts{1} << (inner - demands_.begin()));
    }
    return kept;
}

// Where nothing changes, each temporal part comes down to its last operand, or for a weak until to either.
std::vector<bool> Automaton::truths_when_staying() const {
    std::vector<bool> truths;
    for (const FormulaPart& part : formula_->parts) {
        const bool left = part.connective == Connective::atom ? ((valuation_ >> part.left) & 1) != 0
                                                              : static_cast<bool>(truths[part.left]);
        const bool right = part.right < 0 ? left : static_cast<bool>(truths[part.right]);
        switch (part.connective) {
            case Connective::negation: truths.push_back(!left); break;
            case Connective::conjunction: truths.push_back(left && right); break;
            case Connective::disjunction:
            case Connective::weak_until: truths.push_back(left || right); break;
            case Connective::implication: truths.push_back(!left || right); break;
            case Connective::equivalence: truths.push_back(left == right); break;
            default: truths.push_back(right);
        }
    }
    return truths;
}

void Automaton::refuse() const {
    throw InputError(
        *source_, formula_->span(),
        past_limit("the number of ways in which this formula may fail from one state", limits::formula_ways) +
            "; state its parts as separate properties");
}

}  // namespace interleave::temporal
