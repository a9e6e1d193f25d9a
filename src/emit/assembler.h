// Collects one function's instructions and locals. It drops code that nothing reaches.
#pragma once
#include <cstddef>
#include <string>
#include <vector>

#include "src/emit/names.h"

namespace interleave::emit {

struct Build;

enum class Target : int {};

class Assembler {
public:
    explicit Assembler(Build& build) : build_(build) {}

    // Each is at the build's current place.
    void add(image::Instruction instruction);
    void add(Op op, int a = 0, int b = 0) { add({.op = op, .a = a, .b = b}); }
    void add(Op op, ClassId id, int b = 0) { add(op, static_cast<int>(id), b); }
    void call(FunctionId function) { add(Op::call, static_cast<int>(function)); }
    void number(std::uint64_t bits) { add({.op = Op::number, .bits = bits}); }
    void zeros(int size);
    void pop(int size);
    void duplicate(int size = 1) { add(Op::duplicate, 0, size); }
    void keep(int offset, int size, int whole);
    void convert(image::Number from, image::Number to, bool is_checked);
    void logical_not();
    void load_local(int slot, int size = 1);
    void store_local(int slot, int size = 1);
    void local_address(int slot);
    void load_unshared(int offset) { add({.op = Op::load, .access = Access::unshared, .a = offset, .b = -1}); }
    void store_unshared(int offset) { add({.op = Op::store, .access = Access::unshared, .a = offset, .b = -1}); }

    [[nodiscard]] Target target();
    void bind(Target target);
    // -1 until it is bound.
    [[nodiscard]] int position_of(Target target) const { return landings_[static_cast<std::size_t>(target)].at; }
    void jump(Target target);
    void jump_if(bool sense, Target target);
    [[nodiscard]] bool is_reached() const { return is_reached_; }
    // For code that is entered by a handler, or by a jump that comes later.
    int enter();
    [[nodiscard]] int here();

    // Locals are released in the reverse of their order. Each gives the first slot.
    int declare(std::string name, std::vector<image::Slot> slots);
    [[nodiscard]] int temporary(int size);
    // Pops into a new temporary.
    [[nodiscard]] int save(int size = 1);
    // Until released, keeps new locals clear of all that there have been.
    void avoid_used_slots();
    [[nodiscard]] std::size_t mark() const { return open_.size(); }
    void release(std::size_t mark);
    void end_arguments() { function_.argument_slots = top_; }

    [[nodiscard]] image::Function& function() { return function_; }
    [[nodiscard]] image::Function finish();

private:
    struct Open {
        int local = -1;  // none for slots that are only avoided
        int first = 0;
    };
    struct Landing {
        int at = -1;
        bool is_used = false;
    };

    // The last instruction, if it has that op and nothing leads to the place after it.
    [[nodiscard]] image::Instruction* last(Op op);

    Build& build_;
    image::Function function_;
    std::vector<Landing> landings_;
    std::vector<Open> open_;
    int top_ = 0;
    std::size_t settled_ = 0;
    bool is_reached_ = true;
    Place last_place_;
    std::uint32_t last_place_index_ = 0;
};

}  // namespace interleave::emit
