#include "src/machine/lockstep.h"

#include <algorithm>
#include <utility>

#include "src/code/code.h"
#include "src/language/limits.h"
#include "src/machine/convoy_cursor.h"
#include "src/machine/memory_system.h"

namespace interleave {

// Runs one convoy until it ends or waits for others. The members that return a bool say whether it goes on.
class Lockstep::Driver : ConvoyCursor {
public:
    Driver(Lockstep& run, Convoy& convoy)
        : ConvoyCursor(run.machine_->code(), run.convoys_, convoy), run_(run), host_(*run.host_) {}

    void drive() {
        while (execute()) ++at_;
        if (!is_parked_) convoys_.release(convoy_);
    }

private:
    bool execute() {
        const int top = base_ + at_->height;  // just past it
        switch (at_->op) {
            case Op::statement: return !waits() && begin_statement();
            case Op::push: stack_[top] = {nullptr, at_->value}; return true;
            case Op::clear: std::fill_n(stack_ + top, at_->count, Cell{}); return true;
            case Op::copy: return copy(operand(0), top);
            case Op::move_down: return copy(top - at_->count, operand(0));
            case Op::slot_address: stack_[top] = {nullptr, operand(0)}; return true;
            case Op::index: return index(operand(0)) || give_up();
            case Op::offset: return map(top - 1, [offset = at_->value](Value address) { return address + offset; });
            case Op::load_private: return copy(private_place(), top);
            case Op::store_private: return copy(top - at_->count, private_place());
            case Op::load_word: return !waits() && load(top);
            case Op::store_word: return store();
            case Op::unary: return unary(top - 1, at_->operation) || give_up();
            case Op::binary: return binary(top - 2, at_->operation, stack_[top - 1]) || give_up();
            case Op::binary_literal: return binary(top - 1, at_->operation, {nullptr, at_->value}) || give_up();
            case Op::convert: return map(top - 1, [&](Value value) { return convert(at_->type, at_->to, value); });
            case Op::jump: return go_to(at_->target);
            case Op::jump_if_false: return branch(top - 1, 0, at_->target, pc() + 1);
            case Op::jump_if_true: return branch(top - 1, 0, pc() + 1, at_->target);
            case Op::jump_if_case: return branch(top - 1, at_->value, at_->target, pc() + 1);
            case Op::call: return call() || give_up();
            case Op::return_to_caller: return return_to_caller();
            case Op::await: return keep_true(top - 1, false);
            case Op::begin_atomic: return true;
            case Op::builtin: return builtin();
            case Op::on_object: return !waits() && operate();
            case Op::end:
                if (!run_.is_invariant_) return give_up();
                keep_true(top - 1, true);
                return false;
            default: return give_up();
        }
    }

    bool give_up() {
        host_.give_up(lanes());
        return false;
    }
    bool give_up_the_run() {
        run_.is_too_large_ = true;
        return false;
    }

    // The other lanes are blocked, or else given up.
    bool keep_true(int slot, bool is_unusual) {
        const Cell cell = stack_[slot];
        if (!cell.varies()) return cell.value != 0 || (is_unusual && give_up());
        const Lanes others = sift([&](Lane lane) { return cell.by_lane[lane] != 0; });
        if (is_unusual) host_.give_up(others);
        return !lanes().empty();
    }

    // Statements and calls

    bool begin_statement() {
        if (!at_->whole) return run_.is_invariant_ ? give_up() : end_step();
        ++convoy_.statements;
        return count_statements(1);
    }

    // Well within the limits of a step, which only the Mover reports.
    bool count_statements(int more) {
        run_.statements_ += more;
        return run_.statements_ < limits::atomic_statements / 8 || give_up_the_run();
    }

    bool end_step() {
        ThreadState& thread = run_.ending_;
        thread.pc = pc();
        thread.frames = convoy_.frames;
        thread.stack.resize(base_ + at_->height);
        for (int slot = 0; slot < std::ssize(thread.stack); ++slot) thread.stack[slot] = single_value(slot);
        if (!host_.take(thread, lanes(), run_.writes_)) give_up_the_run();
        return false;
    }

    bool builtin() {
        switch (at_->builtin) {
            case Builtin::debug_assert: return keep_true(operand(0), true);
            case Builtin::random_next: return choose();
            case Builtin::math_min: return binary(operand(0), Operator::minimum, stack_[operand(1)]) || give_up();
            case Builtin::math_max: return binary(operand(0), Operator::maximum, stack_[operand(1)]) || give_up();
            case Builtin::math_abs: return unary(operand(0), Operator::absolute) || give_up();
            case Builtin::progress:
            case Builtin::business_logic:
            case Builtin::memory_barrier:
            case Builtin::print: return true;
            default: return give_up();
        }
    }

    // The ways have lanes in common, so each runs to its end before the next starts.
    bool choose() {
        constexpr int most_open_choices = 24;
        const Value low = single_value(operand(0));
        const Value end = std::max(single_value(operand(1)), low + 1);
        if (stack_[operand(1)].value < low) return give_up();
        stack_[operand(0)] = {nullptr, low};
        if (end == low + 1) return true;
        if (run_.open_choices_ == most_open_choices || end - low >= limits::choices_per_step - run_.ways_)
            return give_up_the_run();
        run_.ways_ += static_cast<int>(end - low - 1);

        ++at_;
        note_place();
        const std::size_t first_saved = run_.saved_.size();
        for_each_own_column([&](const Value* column) {
            for (const Lane lane : lanes()) run_.saved_.push_back(column[lane]);
        });
        const std::size_t hidden = convoys_.hide();
        ++run_.open_choices_;
        for (Value value = low; value < end && !run_.is_too_large_ && count_statements(convoy_.statements); ++value) {
            stack_[base_ + at_[-1].slot].value = value;
            Convoy& way = convoys_.make_like(convoy_);
            add_lanes(way, lanes());
            const std::uint16_t outer = run_.writes_.begin_way();
            run_.run_to_end(way);
            run_.writes_.end_way(outer);
            const Value* saved = run_.saved_.data() + first_saved;
            for_each_own_column([&](Value* column) {
                for (const Lane lane : lanes()) column[lane] = *saved++;
            });
        }
        --run_.open_choices_;
        convoys_.show(hidden);
        run_.saved_.resize(first_saved);
        return false;
    }

    // Shared memory

    // Of the first word of the value.
    [[nodiscard]] Cell address() const {
        return at_->slot == no_slot ? Cell{nullptr, at_->touches.first} : stack_[operand(0)];
    }
    [[nodiscard]] Location location_at(Value address) const { return Location{static_cast<int>(address + at_->value)}; }

    [[nodiscard]] bool is_ordinary_access() const {
        if (!at_->whole || !run_.notes_accesses_) return at_->whole;
        const Cell cell = address();
        const auto may_race = [&](Value address) { return run_.machine_->may_race(location_at(address)); };
        return cell.varies() ? std::ranges::none_of(lanes(), [&](Lane lane) { return may_race(cell.by_lane[lane]); })
                             : !may_race(cell.value);
    }

    const Value* read(Location location, Value* results) {
        const Value* const values = host_.read(location, lanes(), results);
        const LaneWrites::Column* const written = run_.writes_.find(location);
        if (written == nullptr) return values;
        for (const Lane lane : lanes()) results[lane] = written->value_or(lane, values[lane]);
        return results;
    }

    bool load(int top) {
        if (!is_ordinary_access()) return give_up();
        const Cell place = address();
        Value* const results = at_->is_high_half ? run_.spare_.data() : convoys_.column(top);
        const Value* words = results;
        if (place.varies()) {
            for (const Lane lane : lanes()) results[lane] = location_at(place.by_lane[lane]);
            host_.read_each(lanes(), results);
            for (const Lane lane : lanes()) {
                if (const LaneWrites::Column* const written = run_.writes_.find(location_at(place.by_lane[lane])))
                    results[lane] = written->value_or(lane, results[lane]);
            }
        } else {
            words = read(location_at(place.value), results);
        }
        if (at_->is_high_half) {
            Value* const wide = convoys_.spread(convoy_, top - 1);
            for (const Lane lane : lanes()) wide[lane] = join_halves(low_half(wide[lane]), low_half(words[lane]));
        } else {
            stack_[top] = {words};
        }
        return true;
    }

    bool store() {
        if (!is_ordinary_access() || run_.is_invariant_) return give_up();
        const Cell place = address();
        const Cell value = stack_[base_ + at_->count];
        const int half = at_->is_high_half ? 1 : 0;
        const auto write = [&](LaneWrites::Column& column, Lane lane) {
            column.write(lane, half_of(value.varies() ? value.by_lane[lane] : value.value, half));
        };
        if (!place.varies()) {
            LaneWrites::Column* const column = run_.writes_.open(location_at(place.value));
            if (column == nullptr) return give_up_the_run();
            for (const Lane lane : lanes()) write(*column, lane);
            return true;
        }
        for (const Lane lane : lanes()) {
            LaneWrites::Column* const column = run_.writes_.open(location_at(place.by_lane[lane]));
            if (column == nullptr) return give_up_the_run();
            write(*column, lane);
        }
        return true;
    }

    bool operate() {
        std::array<Value, 4> operands{};
        const int operand_count = at_->height - at_->slot;
        const int result_count = at_[1].height - at_->slot;
        if (!at_->whole || run_.is_invariant_ || operand_count > std::ssize(operands) ||
            result_count > std::ssize(LaneOperation().values)) {
            return give_up();
        }
        for (int index = 0; index < operand_count; ++index) operands[index] = single_value(operand(index));
        if (operands[0] <= 0) return give_up();

        const Location location = code_.layout.location_of(ObjectId{static_cast<int>(operands[0]) - 1});
        const Value* const versions = read(location, run_.spare_.data());
        LaneOperation* const operations = run_.operations_.data();
        host_.operate(pc(), std::span(operands).first(operand_count), lanes(), versions, operations);
        for (const Lane& lane :
             sift([&](Lane each) { return operations[each].result == LaneOperation::Result::done; })) {
            if (operations[lane].result != LaneOperation::Result::blocked) host_.give_up({&lane, 1});
        }
        for (const Lane lane : lanes()) {
            if (operations[lane].version == versions[lane]) continue;
            LaneWrites::Column* const column = run_.writes_.open(location);
            if (column == nullptr) return give_up_the_run();
            column->write(lane, operations[lane].version);
        }
        for (int index = 0; index < result_count; ++index) {
            Value* const results = convoys_.column(operand(index));
            for (const Lane lane : lanes()) results[lane] = operations[lane].values[index];
            stack_[operand(index)] = {results};
        }
        return !lanes().empty();
    }

    Lockstep& run_;
    LaneHost& host_;
};

Lockstep::Lockstep(const Machine& machine, LaneHost& host)
    : machine_(&machine), host_(&host), writes_(machine.code().layout.location_count()) {}

bool Lockstep::can_run_steps(const Machine& machine) {
    const Rules& rules = machine.rules();
    return rules.memory == MemoryModel::sequential && !rules.allow_reorder && !rules.allow_hoist;
}

bool Lockstep::run_step(const ThreadState& thread, Lanes lanes) {
    is_invariant_ = false;
    notes_accesses_ = machine_->rules().goals.has(WinKind::data_race);
    if (thread.pc < 0) return false;
    // In the middle of a statement, a thread is at an access outside `atomic`.
    const Instruction& first = machine_->code().instructions[thread.pc];
    return first.op == Op::statement && !first.whole && run(thread, lanes);
}

bool Lockstep::run_invariant(int function, Lanes lanes) {
    is_invariant_ = true;
    notes_accesses_ = false;
    return run({.pc = machine_->code().entry_of(function)}, lanes);
}

bool Lockstep::run(const ThreadState& thread, Lanes lanes) {
    const Code& code = machine_->code();
    const auto fits = [&](int base, int pc) {
        return base + code.functions[code.instructions[pc].function].height <= Convoys::most_slots;
    };
    int base = 0;
    for (const CallFrame& frame : thread.frames) {
        if (!fits(std::exchange(base, frame.base), frame.call)) return false;
    }
    if (!fits(base, thread.pc)) return false;

    convoys_.clear();
    writes_.clear();
    saved_.clear();
    is_too_large_ = false;
    open_choices_ = 0;
    ways_ = 1;
    statements_ = 0;
    Convoy& convoy = convoys_.make();
    convoy.pc = thread.pc + (is_invariant_ ? 0 : 1);
    convoy.statements = 1;
    convoy.frames = thread.frames;
    std::ranges::transform(thread.stack, convoy.stack.begin(), [](Value value) { return Cell{nullptr, value}; });
    std::ranges::copy(lanes, convoy.lane_list.begin());
    convoy.lane_count = lanes.size();
    run_to_end(convoy);
    return !is_too_large_;
}

void Lockstep::run_to_end(Convoy& first) {
    for (Convoy* convoy = &first; convoy != nullptr && !is_too_large_; convoy = convoys_.take())
        Driver(*this, *convoy).drive();
}

}  // namespace interleave
