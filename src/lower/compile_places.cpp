// Compiles finding, reading and writing variables, elements and fields.
#include <algorithm>

#include "src/lower/compiler.h"

namespace interleave {

bool Compiler::is_place(const Expr& expr) {
    const Expr* root = &expr;
    while (root->kind == ExprKind::field) root = root->operands.data();
    return root->kind == ExprKind::global || root->kind == ExprKind::local || root->kind == ExprKind::element;
}

int Compiler::size_of(const Type& type, bool is_shared) const {
    return is_shared ? code_.layout.word_count(type) : code_.layout.slot_count(type);
}

// Makes `place` a part of itself, at an offset that may not be known yet.
void Compiler::narrow(Place& place, const Type& type, std::optional<int> offset) const {
    place.type = type;
    place.is_exact = place.is_exact && offset.has_value();
    if (place.is_exact) place.touches = {place.touches.first + offset.value_or(0), size_of(type, place.is_shared)};
}

// Pushes the place's address. A shared object's address is its handle.
Compiler::Place Compiler::compile_place(const Expr& expr) {
    const Descent descent(*this, expr.span);
    const int outside = top_;
    Place place;
    if (expr.kind == ExprKind::element) {
        place = compile_place(expr.operands[0]);
        const Expr& index = expr.operands[1];
        const int stride = size_of(expr.type, place.is_shared);
        compile_value(index);
        emit({.op = Op::index, .count = place.type.length(), .value = stride, .expr = &expr});
        const bool is_known = index.kind == ExprKind::literal && index.value >= 0 && index.value < place.type.length();
        narrow(place, expr.type, is_known ? std::optional(static_cast<int>(index.value) * stride) : std::nullopt);
    } else if (expr.kind == ExprKind::field) {
        place = compile_place(expr.operands[0]);
        const int offset = code_.layout.field_offset(place.type, expr.index, place.is_shared);
        emit({.op = Op::offset, .value = offset, .expr = &expr});
        place.is_volatile |= program_.structs[place.type.index()].fields[expr.index].is_volatile;
        narrow(place, expr.type, offset);
    } else {
        place = compile_variable(expr);
        note_mention(place.variable);
    }
    top_ = outside;
    place.address_slot = height();
    push_frame(
        {.role = Frame::Role::address, .is_shared = place.is_shared, .slots = 1, .type = place.type, .expr = &expr});
    return place;
}

Compiler::Place Compiler::compile_variable(const Expr& expr) {
    if (expr.kind == ExprKind::global) {
        const Global& global = program_.globals[expr.index];
        const int base = code_.layout.base(expr.index);
        emit({.op = Op::push,
              .value = global.type.element().kind() == TypeKind::object ? base + 1 : base,
              .expr = &expr});
        return {.type = global.type,
                .is_shared = true,
                .is_volatile = global.is_volatile,
                .variable = expr.index,
                .touches = {base, size_of(global.type, true)}};
    }
    const Binding& binding = activations_.back().locals[expr.index];
    Frame& frame = code_.frames[binding.frame];
    frame.declared_by = std::min(frame.declared_by, statement_);  // an `out var` has no declaration of its own
    if (frame.local->is_reference) {
        emit({.op = Op::copy, .slot = frame.first_slot, .count = 1, .expr = &expr});
    } else {
        emit({.op = Op::push, .value = frame.first_slot, .expr = &expr});
    }
    return binding.place;
}

// Pushes the value of a place whose address is already on the stack.
void Compiler::emit_load(const Place& place, const Expr& expr) {
    const int outside = top_;
    if (!place.is_shared) {
        emit({.op = Op::load_private,
              .slot = place.address_slot,
              .count = size_of(place.type, false),
              .touches = place.touches,
              .expr = &expr});
    } else if (place.type.kind() == TypeKind::object) {
        emit({.op = Op::copy, .slot = place.address_slot, .count = 1, .expr = &expr});
    } else {
        Instruction load{.op = Op::load_word, .slot = place.address_slot, .touches = place.touches, .expr = &expr};
        for (const Scalar& scalar : code_.layout.scalars_of(place.type)) {
            load.type = scalar.kind;
            load.is_volatile = place.is_volatile || scalar.is_volatile;
            load.is_high_half = false;
            note_access(place, load.is_volatile, false);
            emit(load);
            ++load.value;
            push_frame({.slots = 1});
            if (!has_two_halves(scalar.kind)) continue;
            load.is_high_half = true;
            emit(load);
            ++load.value;
        }
    }
    top_ = outside;
    push_temporary(expr);
}

// Writes the value on top of the stack, and leaves it there.
void Compiler::emit_store(const Place& place, const Expr& expr, bool discards) {
    const int slots = size_of(place.type, false);
    if (!place.is_shared) {
        note_access(place, false, true);
        emit({.op = Op::store_private,
              .slot = place.address_slot,
              .count = slots,
              .touches = place.touches,
              .expr = &expr});
        return;
    }
    if (place.type.kind() == TypeKind::object) refuse(expr.span, "a shared object can't be replaced by another");
    Instruction store{.op = Op::store_word,
                      .discards = discards,
                      .slot = place.address_slot,
                      .count = height() - slots,
                      .touches = place.touches,
                      .expr = &expr};
    for (const Scalar& scalar : code_.layout.scalars_of(place.type)) {
        store.type = scalar.kind;
        store.is_volatile = place.is_volatile || scalar.is_volatile;
        note_access(place, store.is_volatile, true);
        for (int half = 0; half < (has_two_halves(scalar.kind) ? 2 : 1); ++half, ++store.value) {
            store.is_high_half = half == 1;
            emit(store);
        }
        ++store.count;
    }
}

}  // namespace interleave
