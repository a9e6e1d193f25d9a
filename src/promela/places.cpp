// Finds, reads and writes variables.
#include "src/promela/places.h"

#include <algorithm>
#include <utility>

#include "src/language/catalog.h"
#include "src/language/value_text.h"
#include "src/promela/expressions.h"

namespace interleave::promela {

Place place_of(Process& process, const Expr& expr, bool outlasts_effects) {
    if (expr.kind == ExprKind::local) return process.locals.place_of(expr.index);
    if (expr.kind == ExprKind::element) return checked(process, unchecked_place_of(process, expr, outlasts_effects));
    if (expr.kind == ExprKind::global) {
        const bool is_object = expr.type.element().kind() == TypeKind::object;
        return {.cells = process.shared.names_of(expr.index),
                .length = expr.type.length(),
                .is_shared = !is_object,
                .is_shared_object = is_object};
    }
    Place whole = place_of(process, expr.operands[0], outlasts_effects);
    const auto keep_field = [&](auto& parts) {
        if (parts.empty()) return;
        parts.erase(parts.begin(),
                    parts.begin() + first_cell_of_field(process.program, expr.operands[0].type, expr.index));
        parts.resize(scalar_count(process.program, expr.type));
    };
    keep_field(whole.cells);
    keep_field(whole.value);
    return whole;
}

Place unchecked_place_of(Process& process, const Expr& expr, bool outlasts_effects) {
    if (expr.kind != ExprKind::element) return place_of(process, expr, outlasts_effects);
    Place array = place_of(process, expr.operands[0], outlasts_effects);
    const Expr& position = expr.operands[1];
    if (position.kind == ExprKind::literal) {
        const bool is_inside = position.value >= 0 && position.value < array.length;
        if (!is_inside) array.is_inside = fixed_term("false");
        array.index = fixed_term(number(is_inside ? position.value : 0));
        return array;
    }
    const Term index = outlasts_effects ? process.out.pinned(scalar_of(process, position))
                                        : process.out.repeatable(scalar_of(process, position));
    const Term from_start = binary_term(Operator::greater_equal, index, fixed_term("0"), 0);
    array.is_inside = infix(from_start, "&&", binary_term(Operator::less, index, fixed_term(number(array.length)), 0));
    array.index = index;
    return array;
}

Place checked(Process& process, Place place) {
    if (const auto test = std::exchange(place.is_inside, std::nullopt)) process.out.check(WinKind::exception, *test);
    return place;
}

Terms terms_at(const Place& place) {
    if (!place.value.empty()) return place.value;
    if (place.is_shared_object) {
        const Term first = fixed_term(place.cells[0]);
        return {place.index ? infix(first, "+", *place.index) : first};
    }
    const std::string brackets = place.index ? "[" + place.index->text + "]" : "";
    Terms terms;
    for (const std::string& cell : place.cells) {
        terms.push_back(
            {.text = cell + brackets, .is_shared = place.is_shared || (place.index && place.index->is_shared)});
    }
    return terms;
}

Terms load(Process& process, const Place& place) {
    Terms terms = terms_at(place);
    if (!place.is_shared || process.out.reads_in_place()) return terms;
    for (Term& term : terms) {
        process.out.let_others_run();
        term = process.out.spilled(term);
    }
    return terms;
}

void store(Process& process, const Place& place, Terms value) {
    const Terms cells = terms_at(place);
    for (Term& term : value) {
        if (value.size() > 1) term = process.out.pinned(term);
        process.out.commit_if(term.is_shared);
    }
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const auto write = [&] {
            process.out.emit(join({cells[i].text, " = ", value[i].text}));
            process.out.commit_if(cells[i].is_shared);
            if (place.is_shared) process.out.note_write();
        };
        if (place.is_shared && process.out.pacing() != Pacing::free) {
            process.out.let_others_run();
            process.out.atomically(write);
        } else {
            write();
        }
    }
}

void clear_local(Process& process, int local) {
    if (process.locals.declared(local).is_constant) return;
    const Place whole = process.locals.place_of(local);
    for (const std::string& cell : whole.cells) {
        if (!process.locals.declared(local).type.is_array()) {
            process.out.emit(cell + " = 0");
            continue;
        }
        process.out.atomically([&] {
            process.out.emit(
                join({"do :: k < ", number(whole.length), " -> ", cell, "[k] = 0; k++ :: else -> break od"}));
            process.out.emit("k = 0");
        });
    }
}

void fill_array(Process& process, const Expr& assignment) {
    const int local = assignment.operands[0].index;
    const std::vector<Expr>& items = assignment.operands[1].operands;
    if (items.empty()) clear_local(process, local);
    Place item = process.locals.place_of(local);
    for (std::size_t i = 0; i < items.size(); ++i) {
        item.index = fixed_term(std::to_string(i));
        store(process, item, value_of(process, items[i]));
    }
}

int count_accesses(const Process& process, const Expr& expr) {
    constexpr int several = 2;
    int count = 0;
    for (const Expr& operand : expr.operands) count += count_accesses(process, operand);
    const bool uses_memory = expr.kind == ExprKind::builtin && facts_of(expr.builtin).subject != Subject::none;
    if (expr.kind == ExprKind::call || uses_memory) return several;
    if (expr.kind == ExprKind::modify && count > 0) return several;
    const bool may_be_shared = expr.kind == ExprKind::global ||
                               (expr.kind == ExprKind::local && process.locals.declared(expr.index).is_reference);
    if (may_be_shared) count += expr.type.element().kind() == TypeKind::structure ? several : 1;
    return std::min(count, several);
}

std::size_t first_cell_of_field(const Program& program, const Type& structure, int field) {
    std::size_t cell = 0;
    for (int i = 0; i < field; ++i) cell += scalar_count(program, program.structs[structure.index()].fields[i].type);
    return cell;
}

}  // namespace interleave::promela
