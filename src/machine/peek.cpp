#include "src/machine/peek.h"

#include <algorithm>
#include <array>

#include "src/language/value_text.h"

namespace interleave {
namespace {

const Body* body_of_function(const Machine& machine, int function) {
    const Code& code = machine.code();
    if (const Method* method = code.functions[function].method) return &method->body;
    const auto body = std::ranges::find(code.bodies, function);
    return body == code.bodies.end() ? nullptr : &machine.program().bodies[body - code.bodies.begin()];
}

}  // namespace

std::optional<std::string> Peek::text_of(const Expr& expr) const {
    if (expr.type.element().is(TypeKind::object)) return std::nullopt;
    const Program& program = machine_->program();
    if (const std::optional<Place> place = expr.type.is_array() ? std::nullopt : place_of(expr))
        return value_text(program, expr.type, read(*place, expr.type));
    if (expr.type.is_array() || expr.type.is(TypeKind::structure)) return std::nullopt;
    const std::optional<Value> value = scalar_of(expr);
    return value ? std::optional(value_text(program, expr.type, {&*value, 1})) : std::nullopt;
}

std::string Peek::message(std::span<const Expr> pieces) const {
    std::string text;
    for (const Expr& piece : pieces) {
        text += piece.kind == ExprKind::text
                    ? piece.text
                    : text_of(piece).value_or("{" + std::string(machine_->program().source.slice(piece.span)) + "}");
    }
    return text;
}

std::string Peek::with_indices(const Expr& expr) const {
    const Source& source = machine_->program().source;
    std::string text;
    std::uint32_t copied = expr.span.begin;
    for (const Expr& operand : expr.operands) {
        if (operand.span.begin < copied || operand.span.end > expr.span.end) continue;
        const bool is_index = expr.kind == ExprKind::element && &operand == &expr.operands.back();
        const std::optional<std::string> index = is_index ? text_of(operand) : std::nullopt;
        text += source.slice({copied, operand.span.begin});
        text += index ? *index : with_indices(operand);
        copied = operand.span.end;
    }
    return text.append(source.slice({copied, expr.span.end}));
}

std::optional<Peek::Place> Peek::place_of(const Expr& expr) const {
    const Layout& layout = machine_->code().layout;
    if (expr.kind == ExprKind::local) return place_of_local(expr.index);
    if (expr.kind == ExprKind::global) {
        const int handle_offset = expr.type.element().is(TypeKind::object) ? 1 : 0;
        return Place{true, layout.base(expr.index) + handle_offset, expr.type.length()};
    }
    if (expr.kind != ExprKind::element && expr.kind != ExprKind::field) return std::nullopt;
    const std::optional<Place> whole = place_of(expr.operands[0]);
    if (!whole) return std::nullopt;
    if (expr.kind == ExprKind::field)
        return Place{whole->is_shared,
                     whole->first + layout.field_offset(expr.operands[0].type, expr.index, whole->is_shared)};
    const std::optional<Value> index = scalar_of(expr.operands[1]);
    if (!index || *index < 0 || *index >= whole->length) return std::nullopt;
    const int size = whole->is_shared ? layout.word_count(expr.type) : layout.slot_count(expr.type);
    return Place{whole->is_shared, whole->first + (static_cast<int>(*index) * size)};
}

std::optional<Peek::Place> Peek::place_of_local(int index) const {
    const Code& code = machine_->code();
    const Body* body = body_of_function(*machine_, code.instructions[pc_].function);
    for (int at = code.instructions[pc_].top; at >= 0 && body != nullptr; at = code.entries[at].below) {
        const StackEntry& entry = code.entries[at];
        if (entry.role != StackEntry::Role::local || entry.local != &body->locals[index]) continue;
        const int slot = thread_->base() + entry.first_slot;
        if (!entry.local->is_reference) return Place{false, slot, entry.type.length()};
        return Place{entry.is_shared, static_cast<int>(thread_->stack[slot]), entry.type.length()};
    }
    return std::nullopt;
}

std::vector<Value> Peek::read(const Place& place, const Type& type) const {
    const Layout& layout = machine_->code().layout;
    if (!place.is_shared) {
        const auto slots = std::span(thread_->stack).subspan(place.first, layout.slot_count(type));
        return {slots.begin(), slots.end()};
    }
    if (type.is(TypeKind::object)) return {place.first};
    std::vector<std::int32_t> words(layout.word_count(type));
    for (int at = 0; at < std::ssize(words); ++at) words[at] = word(Address{place.first + at});
    return layout.read(type, words);
}

std::int32_t Peek::word(Address address) const {
    const auto kept = std::ranges::find(thread_->kept, Layout::location_of(address), &KeptValue::location);
    if (kept != thread_->kept.end()) return low_half(kept->value);
    const auto is_there = [&](const PendingWrite& write) { return write.address == address; };
    const auto pending = std::find_if(thread_->cache.rbegin(), thread_->cache.rend(), is_there);
    return pending != thread_->cache.rend() ? pending->value : memory_->word(address);
}

std::optional<Value> Peek::scalar_of(const Expr& expr) const {
    if (expr.kind == ExprKind::literal) return expr.value;
    if (expr.kind == ExprKind::builtin) return result_of_builtin(expr);
    if (const std::optional<Place> place = place_of(expr.kind == ExprKind::length ? expr.operands[0] : expr))
        return expr.kind == ExprKind::length ? place->length : read(*place, expr.type).at(0);
    constexpr std::array computed{ExprKind::unary,      ExprKind::binary,      ExprKind::logical_and,
                                  ExprKind::logical_or, ExprKind::conditional, ExprKind::convert};
    const bool is_computed = std::ranges::count(computed, expr.kind) > 0;
    const std::optional<Value> first = is_computed ? scalar_of(expr.operands[0]) : std::nullopt;
    if (!first) return std::nullopt;
    const TypeKind operands = expr.operands[0].type.kind();
    switch (expr.kind) {
        case ExprKind::unary: return apply_unary(expr.op, operands, *first);
        case ExprKind::convert: return convert(operands, expr.type.kind(), *first);
        case ExprKind::logical_and: return *first == 0 ? first : scalar_of(expr.operands[1]);
        case ExprKind::logical_or: return *first != 0 ? first : scalar_of(expr.operands[1]);
        case ExprKind::conditional: return scalar_of(expr.operands[*first != 0 ? 1 : 2]);
        default: break;
    }
    const std::optional<Value> second = scalar_of(expr.operands[1]);
    return second ? apply_binary(expr.op, operands, *first, *second) : std::nullopt;
}

std::optional<Value> Peek::result_of_builtin(const Expr& call) const {
    if (call.builtin == Builtin::volatile_read || call.builtin == Builtin::interlocked_read)
        return scalar_of(call.operands[0]);
    const bool gives_count = call.builtin == Builtin::collection_count || call.builtin == Builtin::current_count ||
                             call.builtin == Builtin::event_is_set;
    const Value handle = gives_count ? scalar_of(call.operands[0]).value_or(0) : 0;
    if (handle == 0) return std::nullopt;
    return memory_->object(ObjectId{static_cast<int>(handle) - 1}).count;
}

}  // namespace interleave
