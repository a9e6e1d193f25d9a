#include "src/runtime/atoms.h"

#include <algorithm>

#include "src/runtime/looks.h"
#include "src/runtime/unpack.h"

namespace interleave::runtime {

Valuation AtomReader::valuation(const Formula& formula, StateView state) {
    unpack(common_, mover_.tools().live, state, world_);
    std::span<const Standing> standings;
    if (std::ranges::count(formula.atoms, AtomKind::critical, &Atom::kind) > 0)
        standings = expander_.expand(state).threads;
    Valuation bits = 0;
    for (int bit = 0; bit < std::ssize(formula.atoms); ++bit) {
        const Atom& atom = formula.atoms[bit];
        const Thread* thread = std::ranges::find(world_.threads, atom.index, &Thread::entry);
        const bool runs = thread != world_.threads.end() && !thread->has_ended();
        bool is_true = false;
        switch (atom.kind) {
            case AtomKind::condition: is_true = holds(formula, bit); break;
            case AtomKind::ended: is_true = !runs; break;
            case AtomKind::critical:
                is_true = runs && standings[thread - world_.threads.begin()].in_critical_section;
                break;
            case AtomKind::at: is_true = runs && line_of(*thread) == atom.line; break;
        }
        if (is_true) bits |= Valuation{1} << bit;
    }
    return bits;
}

bool AtomReader::holds(const Formula& formula, int atom) {
    const auto use = std::ranges::find_if(formula.parts, [&](const FormulaPart& part) {
        return part.connective == Connective::atom && part.left == atom;
    });
    const image::FunctionId condition = common_.image.conditions[formula.atoms[atom].index];
    return look_at(world_, condition, use->span, mover_, scratch_).bits != 0;
}

// Of the statement that it stands before or within; 0 for none.
int AtomReader::line_of(const Thread& thread) const {
    const Frame* frame = users_frame(common_, thread);
    if (frame == nullptr || must_wait_for_others(world_, thread)) return 0;
    const std::vector<image::Instruction>& code = common_.function(frame->function).code;
    for (int pc = frame == &thread.frames.back() ? frame->pc : frame->pc - 1; pc >= 0; --pc) {
        if (code[pc].op == image::Op::statement) return common_.image.places[code[pc].place].line;
    }
    return 0;
}

}  // namespace interleave::runtime
