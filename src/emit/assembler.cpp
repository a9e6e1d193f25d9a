// Collects one function's instructions and locals.
#include "src/emit/assembler.h"

#include <algorithm>

#include "src/emit/build.h"

namespace interleave::emit {
namespace {

using image::Instruction;

// A slot holds an integer extended to 64 bits, so a type that has all of another's values needs no conversion.
bool keeps_bits(image::Number from, image::Number to) {
    if (from == to) return true;
    if (std::max(from, to) >= image::Number::f32) return false;
    const int source = static_cast<int>(from);
    const int goal = static_cast<int>(to);
    const bool loses_sign = source % 2 == 0 && goal % 2 == 1;
    return goal / 2 > source / 2 && !loses_sign;
}

}  // namespace

void Assembler::add(Instruction instruction) {
    if (!is_reached_) return;
    if (build_.place.source != last_place_.source || build_.place.span != last_place_.span) {
        last_place_ = build_.place;
        last_place_index_ = build_.locations.index_of(last_place_);
    }
    instruction.place = last_place_index_;
    function_.code.push_back(instruction);
    const Op op = instruction.op;
    is_reached_ = op != Op::jump && op != Op::return_value && op != Op::throw_value && op != Op::end_filter &&
                  op != Op::end_finally;
}

Instruction* Assembler::last(Op op) {
    std::vector<Instruction>& code = function_.code;
    return code.size() > settled_ && code.back().op == op ? &code.back() : nullptr;
}

void Assembler::zeros(int size) {
    if (size == 1) number(0);
    if (size > 1) add(Op::zeros, 0, size);
}

void Assembler::pop(int size) {
    if (size == 0) return;
    const Instruction* loaded = last(Op::load_local);
    if ((loaded != nullptr && loaded->b == size) || (size == 1 && last(Op::number) != nullptr)) {
        function_.code.pop_back();
    } else {
        add(Op::pop, 0, size);
    }
}

void Assembler::keep(int offset, int size, int whole) {
    if (size != whole) add({.op = Op::keep, .a = offset, .b = size, .bits = static_cast<std::uint64_t>(whole)});
}

void Assembler::convert(image::Number from, image::Number to, bool is_checked) {
    if (keeps_bits(from, to)) return;
    add({.op = Op::convert, .number = from, .is_checked = is_checked, .a = static_cast<int>(to)});
}

void Assembler::logical_not() {
    if (Instruction* constant = last(Op::number)) {
        constant->bits = constant->bits == 0 ? 1 : 0;
    } else {
        add({.op = Op::compute, .number = image::Number::u8, .a = static_cast<int>(image::Operator::logical_not)});
    }
}

void Assembler::load_local(int slot, int size) {
    if (size > 0) add(Op::load_local, slot, size);
}

void Assembler::store_local(int slot, int size) {
    if (size > 0) add(Op::store_local, slot, size);
}

void Assembler::local_address(int slot) {
    const auto holder = std::find_if(open_.rbegin(), open_.rend(), [&](Open open) { return open.first <= slot; });
    if (holder != open_.rend() && holder->local >= 0) function_.locals[holder->local].is_addressed = true;
    add(Op::local_address, slot);
}

Target Assembler::target() {
    landings_.emplace_back();
    return static_cast<Target>(landings_.size() - 1);
}

void Assembler::bind(Target target) {
    Landing& landing = landings_[static_cast<std::size_t>(target)];
    const Instruction* jumped = last(Op::jump);
    if (jumped != nullptr && jumped->a == static_cast<int>(target)) function_.code.pop_back();
    landing.at = here();
    is_reached_ |= landing.is_used;
}

void Assembler::jump(Target target) {
    landings_[static_cast<std::size_t>(target)].is_used |= is_reached_;
    add(Op::jump, static_cast<int>(target));
}

void Assembler::jump_if(bool sense, Target target) {
    if (const Instruction* constant = last(Op::number)) {
        const bool jumps = (constant->bits != 0) == sense;
        function_.code.pop_back();
        if (jumps) jump(target);
        return;
    }
    landings_[static_cast<std::size_t>(target)].is_used |= is_reached_;
    add(sense ? Op::jump_if : Op::jump_unless, static_cast<int>(target));
}

int Assembler::enter() {
    is_reached_ = true;
    return here();
}

int Assembler::here() {
    settled_ = function_.code.size();
    return static_cast<int>(settled_);
}

int Assembler::declare(std::string name, std::vector<image::Slot> slots) {
    const int first = top_;
    top_ += static_cast<int>(slots.size());
    function_.frame_slots = std::max(function_.frame_slots, top_);
    open_.push_back({static_cast<int>(function_.locals.size()), first});
    function_.locals.push_back({.name = std::move(name), .first = first, .slots = std::move(slots), .begin = here()});
    return first;
}

int Assembler::temporary(int size) {
    return declare("", std::vector<image::Slot>(size));
}

int Assembler::save(int size) {
    const int slot = temporary(size);
    store_local(slot, size);
    return slot;
}

void Assembler::avoid_used_slots() {
    open_.push_back({-1, top_});
    top_ = function_.frame_slots;
}

void Assembler::release(std::size_t mark) {
    for (; open_.size() > mark; open_.pop_back()) {
        if (open_.back().local >= 0) function_.locals[open_.back().local].end = here();
        top_ = open_.back().first;
    }
}

image::Function Assembler::finish() {
    release(0);
    for (Instruction& instruction : function_.code) {
        const Op op = instruction.op;
        if (op == Op::jump || op == Op::jump_if || op == Op::jump_unless) instruction.a = landings_[instruction.a].at;
    }
    return std::move(function_);
}

}  // namespace interleave::emit
