#include "src/machine/properties.h"

#include <utility>

#include "src/code/code.h"

namespace interleave {
namespace {

// `later` is whether the part holds from the next state on.
bool truth_of(Connective connective, bool left, bool right, bool later) {
    switch (connective) {
        case Connective::atom: break;
        case Connective::negation: return !left;
        case Connective::conjunction: return left && right;
        case Connective::disjunction: return left || right;
        case Connective::implication: return !left || right;
        case Connective::equivalence: return left == right;
        case Connective::always: return left && later;
        case Connective::eventually: return left || later;
        case Connective::until:
        case Connective::weak_until: return right || (left && later);
        case Connective::release: return right && (left || later);
    }
    return left;
}

bool is_true_of(const Machine& machine, const Atom& atom, const ThreadState& thread) {
    if (thread.pc < 0) return atom.kind == AtomKind::ended && thread.pc == ThreadState::ended;
    const Statement& statement = machine.code().statement_at(thread.pc);
    if (atom.kind == AtomKind::critical) return statement.is_critical;
    return atom.kind == AtomKind::at && machine.program().source.position(statement.span.begin).line == atom.line;
}

}  // namespace

Valuation AtomReader::valuation(const Formula& formula, std::span<const ThreadState> threads, Memory& memory) {
    Valuation bits = 0;
    for (std::size_t bit = 0; bit < formula.atoms.size(); ++bit) {
        const Atom& atom = formula.atoms[bit];
        const bool is_true = atom.kind == AtomKind::condition
                                 ? mover_.holds(machine_->code().conditions[atom.index],
                                                machine_->program().conditions[atom.index], memory)
                                 : is_true_of(*machine_, atom, threads[atom.index]);
        if (is_true) bits |= Valuation{1} << bit;
    }
    return bits;
}

// Once backwards round the loop settles its first state, from the guess that fits a loop in which nothing decides the
// part. The second time round settles the others, and goes on through the lead-in.
Truths truths_along(const Formula& formula, const Lasso& lasso) {
    Truths truths;
    for (const FormulaPart& part : formula.parts) {
        std::vector<bool> own(lasso.states.size());
        bool later = part.connective != Connective::eventually && part.connective != Connective::until;
        for (const std::size_t first : {lasso.loop, std::size_t{0}}) {
            for (std::size_t at = own.size(); at-- > first;) {
                const bool left = part.connective == Connective::atom ? ((lasso.states[at] >> part.left) & 1) != 0
                                                                      : static_cast<bool>(truths[part.left][at]);
                own[at] = later = truth_of(part.connective, left, part.right >= 0 && truths[part.right][at], later);
            }
        }
        truths.push_back(std::move(own));
    }
    return truths;
}

std::optional<BrokenProperty> first_broken(std::span<const Formula> properties, const Past& run,
                                           std::size_t loop_moves) {
    for (int index = 0; index < std::ssize(run); ++index) {
        Lasso lasso{run[index], run[index].size() - 1 - loop_moves};
        if (loop_moves > 0) lasso.states.pop_back();
        if (!truths_along(properties[index], lasso).back().front()) return BrokenProperty{index, std::move(lasso)};
    }
    return std::nullopt;
}

PropertyWatch::PropertyWatch(const Machine& machine)
    : machine_(&machine),
      reader_(machine),
      seen_(machine.rules().goals.has(WinKind::property) ? machine.program().properties.size() : 0) {}

void PropertyWatch::see(const State& state) {
    StateMemory memory(state);
    for (std::size_t index = 0; index < seen_.size(); ++index)
        seen_[index].push_back(reader_.valuation(machine_->program().properties[index], state.threads, memory));
}

bool PropertyWatch::judge_loop(std::size_t moves, Replay& end) const {
    std::optional<BrokenProperty> broken = first_broken(machine_->program().properties, seen_, moves);
    if (!broken) return false;
    end.win = WinKind::property;
    end.property = broken->index;
    end.lasso = std::move(broken->lasso);
    end.loop_fault.clear();
    return true;
}

}  // namespace interleave
