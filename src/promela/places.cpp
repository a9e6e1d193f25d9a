// Finds, reads and writes variables.
#include <algorithm>
#include <utility>

#include "src/language/value_text.h"
#include "src/promela/process.h"

namespace interleave::promela {

std::size_t first_cell_of_field(const Program& program, const Type& structure, int field) {
    std::size_t cell = 0;
    for (int i = 0; i < field; ++i) cell += scalar_count(program, program.structs[structure.index()].fields[i].type);
    return cell;
}

// Methods don't recurse, so all calls of one can share its variables.
Process::Place Process::local_place(int index) {
    if (const auto bound = activation_.bound.find(index); bound != activation_.bound.end()) return bound->second;
    const Local& local = activation_.body->locals[index];
    std::vector<std::string>& cells = locals_[{activation_.body, index}];
    if (cells.empty()) cells = variables_.declare(local.type, activation_.prefix + local.name, local.span);
    return {.cells = cells, .length = local.type.length()};
}

// `outlasts_effects` says that variables may change between now and the place's use.
Process::Place Process::place(const Expr& expr, bool outlasts_effects) {
    if (expr.kind == ExprKind::local) return local_place(expr.index);
    if (expr.kind == ExprKind::element) return element(expr, outlasts_effects);
    if (expr.kind == ExprKind::global) {
        const bool is_object = expr.type.element().kind() == TypeKind::object;
        return {.cells = shared_.names_of(expr.index),
                .length = expr.type.length(),
                .is_shared = !is_object,
                .is_shared_object = is_object};
    }
    Place whole = place(expr.operands[0], outlasts_effects);
    const auto keep_field = [&](auto& parts) {
        if (parts.empty()) return;
        parts.erase(parts.begin(), parts.begin() + first_cell_of_field(program_, expr.operands[0].type, expr.index));
        parts.resize(scalar_count(program_, expr.type));
    };
    keep_field(whole.cells);
    keep_field(whole.value);
    return whole;
}

Process::Place Process::element(const Expr& expr, bool outlasts_effects) {
    Place array = place(expr.operands[0], outlasts_effects);
    const Expr& position = expr.operands[1];
    if (position.kind == ExprKind::literal) {
        const bool is_inside = position.value >= 0 && position.value < array.length;
        if (!is_inside) check(WinKind::exception, fixed_term("false"));
        array.index = fixed_term(number(is_inside ? position.value : 0));
        return array;
    }
    const Term index = outlasts_effects ? pinned(scalar(position)) : repeatable(scalar(position));
    const Term from_start = binary_term(Operator::greater_equal, index, fixed_term("0"), 0);
    check(WinKind::exception,
          infix(from_start, "&&", binary_term(Operator::less, index, fixed_term(number(array.length)), 0)));
    array.index = index;
    return array;
}

Terms Process::terms_at(const Place& place) {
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

Terms Process::load(const Place& place) {
    Terms terms = terms_at(place);
    if (!place.is_shared || reads_in_place_ || is_atomic_ || condition_ != nullptr) return terms;
    for (Term& term : terms) {
        let_others_run();
        term = spilled(term);
    }
    return terms;
}

void Process::store(const Place& place, Terms value) {
    const Terms cells = terms_at(place);
    for (Term& term : value) {
        if (value.size() > 1) term = pinned(term);
        has_committed_ = has_committed_ || term.is_shared;
    }
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const auto write = [&] {
            emit(join({cells[i].text, " = ", value[i].text}));
            has_committed_ = has_committed_ || cells[i].is_shared;
            if (place.is_shared) note_write();
        };
        if (place.is_shared && holds_others_) {
            let_others_run();
            atomically(write);
        } else {
            write();
        }
    }
}

void Process::clear(int local) {
    if (activation_.body->locals[local].is_constant) return;
    const Place whole = local_place(local);
    for (const std::string& cell : whole.cells) {
        if (!activation_.body->locals[local].type.is_array()) {
            emit(cell + " = 0");
            continue;
        }
        atomically([&] {
            emit(join({"do :: k < ", number(whole.length), " -> ", cell, "[k] = 0; k++ :: else -> break od"}));
            emit("k = 0");
        });
    }
}

void Process::fill_array(const Expr& assignment) {
    const int local = assignment.operands[0].index;
    const std::vector<Expr>& items = assignment.operands[1].operands;
    if (items.empty()) clear(local);
    Place item = local_place(local);
    for (std::size_t i = 0; i < items.size(); ++i) {
        item.index = fixed_term(std::to_string(i));
        store(item, value(items[i]));
    }
}

// An upper bound, which is only asked whether it passes 1.
int Process::accesses(const Expr& expr) const {
    constexpr int several = 2;
    int count = 0;
    for (const Expr& operand : expr.operands) count += accesses(operand);
    const bool uses_memory = expr.kind == ExprKind::builtin && facts_of(expr.builtin).subject != Subject::none;
    if (expr.kind == ExprKind::call || uses_memory) return several;
    if (expr.kind == ExprKind::modify && count > 0) return several;
    const bool may_be_shared = expr.kind == ExprKind::global ||
                               (expr.kind == ExprKind::local && activation_.body->locals[expr.index].is_reference);
    if (may_be_shared) count += expr.type.element().kind() == TypeKind::structure ? several : 1;
    return std::min(count, several);
}

}  // namespace interleave::promela
