#include "src/lower/places.h"

#include <algorithm>

#include "src/lower/expressions.h"
#include "src/lower/runs.h"

namespace interleave {
namespace {

int size_in_place(const Lowering& lowering, const Type& type, const Place& place) {
    return place.is_shared ? lowering.code.layout.word_count(type) : lowering.code.layout.slot_count(type);
}

// Makes the slot above `shape` the address of the place.
void name_address(Lowering& lowering, Place& place, const Expr& expr, int shape) {
    lowering.out.pop_to(shape);
    place.address_slot = lowering.out.height();
    lowering.out.push({.role = StackEntry::Role::address,
                       .is_shared = place.is_shared,
                       .slots = 1,
                       .type = place.type,
                       .expr = &expr});
}

Place variable_place(Lowering& lowering, const Expr& expr) {
    if (expr.kind == ExprKind::global) {
        const Global& global = lowering.program.globals[expr.index];
        return {.type = global.type,
                .is_shared = true,
                .is_volatile = global.is_volatile,
                .variable = expr.index,
                .touches = {lowering.code.layout.base(expr.index), lowering.code.layout.word_count(global.type)}};
    }
    const Binding& binding = lowering.locals[expr.index];
    StackEntry& local = lowering.code.entries[binding.entry];
    local.declared_by = std::min(local.declared_by, lowering.out.statement());  // an `out var` has no declaration
    Place place = binding.place;
    if (!place.is_exact) {
        lowering.out.emit({.op = Op::copy, .slot = local.first_slot, .count = 1, .expr = &expr});
        name_address(lowering, place, expr, lowering.out.shape());
    }
    return place;
}

// Narrows a place to the part of it that `expr` is, at an offset that is known.
void narrow(Lowering& lowering, Place& place, const Expr& expr, int offset) {
    place.type = expr.type;
    if (place.is_exact) {
        place.touches = {place.touches.first + offset, size_in_place(lowering, expr.type, place)};
        return;
    }
    lowering.out.emit({.op = Op::offset, .value = offset, .expr = &expr});
    name_address(lowering, place, expr, lowering.out.top().below);
}

bool has_known_index(const Expr& element, const Type& array) {
    const Expr& index = element.operands[1];
    return index.kind == ExprKind::literal && index.value >= 0 && index.value < array.length();
}

void push_address(Lowering& lowering, Place& place, const Expr& expr) {
    if (!place.is_exact) return;
    const int first = place.touches.first;
    if (place.is_shared) {
        lowering.out.emit({.op = Op::push, .value = place.type.element().is(TypeKind::object) ? first + 1 : first});
    } else {
        lowering.out.emit({.op = Op::slot_address, .slot = Slot{first}});
    }
    name_address(lowering, place, expr, lowering.out.shape());
}

// The array's address and the index are on the stack, perhaps below a value.
void check_index(Lowering& lowering, Place& place, const Expr& element) {
    lowering.out.emit({.op = Op::index,
                       .slot = place.address_slot,
                       .count = place.type.length(),
                       .value = size_in_place(lowering, element.type, place),
                       .expr = &element});
    place.type = element.type;
    place.is_exact = false;
}

void narrow_to_known_index(Lowering& lowering, Place& place, const Expr& element) {
    narrow(lowering, place, element,
           static_cast<int>(element.operands[1].value) * size_in_place(lowering, element.type, place));
}

Place element_place(Lowering& lowering, const Expr& element) {
    const int outside = lowering.out.shape();
    Place place = lower_place(lowering, element.operands[0]);
    if (has_known_index(element, place.type)) {
        narrow_to_known_index(lowering, place, element);
        return place;
    }
    push_address(lowering, place, element.operands[0]);
    lower_value(lowering, element.operands[1]);
    check_index(lowering, place, element);
    name_address(lowering, place, element, outside);
    return place;
}

// As in .NET, the index of `a[i] = e` is checked only once `e` has run.
Place element_place_and_value(Lowering& lowering, const Expr& element, const Expr& value) {
    Emitter& out = lowering.out;
    const int outside = out.shape();
    Place place = lower_place(lowering, element.operands[0]);
    if (has_known_index(element, place.type)) {
        narrow_to_known_index(lowering, place, element);
        lower_value(lowering, value);
        return place;
    }
    push_address(lowering, place, element.operands[0]);
    lower_value(lowering, element.operands[1]);
    out.pop_to(outside);
    out.push({.role = StackEntry::Role::unchecked,
              .is_shared = place.is_shared,
              .slots = 2,
              .type = place.type,
              .expr = &element});
    lower_value(lowering, value);
    check_index(lowering, place, element);
    name_address(lowering, place, element, outside);
    out.push({.slots = 1});
    out.push_value(value);
    return place;
}

}  // namespace

bool is_place(const Expr& expr) {
    const Expr* root = &expr;
    while (root->kind == ExprKind::field) root = root->operands.data();
    return root->kind == ExprKind::global || root->kind == ExprKind::local || root->kind == ExprKind::element;
}

Place lower_place(Lowering& lowering, const Expr& expr) {
    if (expr.kind == ExprKind::element) return element_place(lowering, expr);
    if (expr.kind != ExprKind::field) {
        const Place place = variable_place(lowering, expr);
        note_mention(lowering, place.variable);
        return place;
    }
    Place place = lower_place(lowering, expr.operands[0]);
    place.is_volatile |= lowering.program.structs[place.type.index()].fields[expr.index].is_volatile;
    narrow(lowering, place, expr, lowering.code.layout.field_offset(place.type, expr.index, place.is_shared));
    return place;
}

Place lower_address(Lowering& lowering, const Expr& expr) {
    Place place = lower_place(lowering, expr);
    push_address(lowering, place, expr);
    return place;
}

void emit_load(Lowering& lowering, const Place& place, const Expr& expr) {
    Emitter& out = lowering.out;
    const int outside = out.shape();
    Instruction load{.op = Op::load_word, .slot = place.address_slot, .touches = place.touches, .expr = &expr};
    if (!place.is_shared) {
        load.op = Op::load_private;
        load.count = size_in_place(lowering, place.type, place);
        out.emit(load);
    } else if (place.type.kind() == TypeKind::object) {
        out.emit(place.is_exact ? Instruction{.op = Op::push, .value = place.touches.first + 1}
                                : Instruction{.op = Op::copy, .slot = place.address_slot, .count = 1});
    } else {
        for (const Scalar& scalar : lowering.code.layout.scalars_of(place.type)) {
            load.type = scalar.kind;
            load.is_volatile = place.is_volatile || scalar.is_volatile;
            load.is_high_half = false;
            note_access(lowering, place, load.is_volatile, false);
            out.emit(load);
            ++load.value;
            out.push({.slots = 1});
            if (!has_two_halves(scalar.kind)) continue;
            load.is_high_half = true;
            out.emit(load);
            ++load.value;
        }
    }
    out.pop_to(outside);
    out.push_value(expr);
}

void emit_store(Lowering& lowering, const Place& place, const Expr& expr, bool discards) {
    Emitter& out = lowering.out;
    Instruction store{.op = Op::store_private,
                      .discards = discards,
                      .slot = place.address_slot,
                      .count = lowering.code.layout.slot_count(place.type),
                      .touches = place.touches,
                      .expr = &expr};
    if (!place.is_shared) {
        note_access(lowering, place, false, true);
        out.emit(store);
        return;
    }
    if (place.type.kind() == TypeKind::object)
        throw InputError(lowering.program.source, expr.span, "a shared object can't be replaced by another");
    store.op = Op::store_word;
    store.count = out.height() - store.count;
    for (const Scalar& scalar : lowering.code.layout.scalars_of(place.type)) {
        store.type = scalar.kind;
        store.is_volatile = place.is_volatile || scalar.is_volatile;
        note_access(lowering, place, store.is_volatile, true);
        for (int half = 0; half < (has_two_halves(scalar.kind) ? 2 : 1); ++half, ++store.value) {
            store.is_high_half = half == 1;
            out.emit(store);
        }
        ++store.count;
    }
}

void lower_assignment(Lowering& lowering, const Expr& target, const Expr& value, bool discards) {
    if (target.kind == ExprKind::element) {
        emit_store(lowering, element_place_and_value(lowering, target, value), target, discards);
        return;
    }
    const Place place = lower_place(lowering, target);
    lower_value(lowering, value);
    emit_store(lowering, place, target, discards);
}

}  // namespace interleave
