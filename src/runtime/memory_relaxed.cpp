// `Memory: relaxed`: each location has a history, and each thread a view of it. The rules are RC11's, as the machine of
// Kang and others (2017) runs them, without promises.
#include <algorithm>
#include <array>

#include "src/runtime/forgetting.h"
#include "src/runtime/memory_system.h"

namespace interleave::runtime {
namespace {

// One access. Where values can tear, each half of every slot has its own history, and a whole access uses both at one
// age.
class RelaxedAccess {
public:
    RelaxedAccess(Step& step, Location location)
        : step_(step), world_(*step.world), histories_(world_.histories), thread_(*step.thread), location_(location) {
        const bool is_split = step.common.has_halves && location.part == Part::whole;
        parts_[0] = {is_split ? Part::low : location.part};
        parts_[1] = {Part::high};
        count_ = is_split ? 2 : 1;
        if (!world_.objects[location.object].is(Object::has_history)) return;
        for (Piece& piece : pieces()) piece.history = histories_.find(location_of(piece));
    }

    [[nodiscard]] int oldest_age() {
        int oldest = -1;
        for (const Piece& piece : pieces()) {
            const int age = piece.history == Histories::none
                                ? 0
                                : histories_.newest(piece.history) - histories_.time_in(thread_.view, piece.history);
            oldest = oldest < 0 ? age : std::min(oldest, age);
        }
        return oldest;
    }

    [[nodiscard]] int choose_age(Order order, Need need) {
        if (order == Order::newest || step_.atomic.is_open()) return 0;
        const int oldest = oldest_age();
        if (oldest == 0) return 0;
        if (Guesses* guesses = step_.common.guesses.get()) {
            const Site site = step_.common.site_of(world_, location_);
            const bool is_step = need == Need::after_fence || guesses->use_of(site, true) == Use::raced;
            if (!is_step) guesses->note_use(site, Use::raced);
            const auto is_lost = [&](const Piece& piece) {
                const Write& write = at(piece, oldest);
                return write.is_gap && !(need == Need::to_write && write.seals_next);
            };
            if (!is_step || std::ranges::any_of(pieces(), is_lost)) {
                miss_old_write(step_, location_, need);
                return 0;
            }
        }
        return step_.choose_age(oldest, location_);
    }

    [[nodiscard]] Value read(int age, bool acquires) {
        Value value = world_.at(location_);
        for (const Piece& piece : pieces()) {
            if (piece.history == Histories::none) continue;
            const Write& write = at(piece, age);
            if (age > 0) value = with_part(value, piece.part, write.value);
            histories_.advance(thread_.view, piece.history, histories_.newest(piece.history) - age);
            histories_.join(thread_.view, write.published);
            if (acquires || step_.common.has_fences)
                histories_.join(acquires ? thread_.view : thread_.next_fence, write.carried);
        }
        return part_of(value, location_.part);
    }

    void write(int age, Value value, bool releases, bool is_update) {
        if (age > 0 && std::ranges::any_of(pieces(), [&](const Piece& piece) { return at(piece, age).seals_next; })) {
            step_.status = Status::impossible;
            return;
        }
        const AtomicBlock::Kind block = step_.atomic.kind;
        const bool is_private = !world_.is_shared(location_.address());
        const bool is_unseen = is_private || (step_.is_alone && age == 0) || block == AtomicBlock::Kind::library;
        // The store that shares a private object carries at least what a plain write to it would.
        const View carried = releases ? thread_.view : is_private ? View::empty : thread_.last_fence;
        const bool publishes = value.is_object() && !histories_.is_empty(thread_.view);
        if (publishes) step_.tools.tracer.reach_from(world_, value);
        for (Piece& piece : pieces()) {
            if (piece.history == Histories::none) {
                if (block == AtomicBlock::Kind::library || (is_unseen && histories_.is_empty(carried))) continue;
                piece.history = histories_.add(location_of(piece));
                world_.objects[location_.object].flags |= Object::has_history;
            }
            const bool is_again = block == AtomicBlock::Kind::level && !renew_once(piece.history);
            if (!is_unseen && !is_again) insert(piece, age, value, is_update || block == AtomicBlock::Kind::level);
            const int time = histories_.newest(piece.history) - age;
            histories_.advance(thread_.view, piece.history, time);
            Write& write = histories_.write(piece.history, time);
            histories_.reset(write.carried);
            histories_.reset(write.published);
            histories_.join(write.carried, releases ? thread_.view : thread_.last_fence);
            if (publishes) publish(write);
        }
        if (age > 0) return;
        Value& slot = world_.at(location_);
        slot = with_part(slot, location_.part, value);
        const Site site = step_.common.site_of(world_, location_);
        std::vector<Site>& renewed = step_.out->renewed;
        if (!is_unseen && std::ranges::count(renewed, site) == 0) renewed.push_back(site);
    }

private:
    struct Piece {
        Part part = Part::whole;
        int history = Histories::none;
    };

    [[nodiscard]] std::span<Piece> pieces() { return std::span(parts_).first(count_); }
    [[nodiscard]] Location location_of(const Piece& piece) const {
        return {location_.object, location_.slot, piece.part};
    }
    [[nodiscard]] Write& at(const Piece& piece, int age) {
        return histories_.write(piece.history, histories_.newest(piece.history) - age);
    }

    // A level's `atomic` writes each location once.
    [[nodiscard]] bool renew_once(int history) {
        std::vector<int>& renewed = step_.atomic.renewed;
        if (std::ranges::count(renewed, history) > 0) return false;
        renewed.push_back(history);
        return true;
    }

    void insert(const Piece& piece, int age, Value value, bool is_sealed) {
        Write& before = at(piece, age);
        before.seals_next = is_sealed;
        if (age == 0) before.value = part_of(world_.at(location_), piece.part);
        histories_.insert(piece.history, histories_.newest(piece.history) - age + 1,
                          {.value = age == 0 ? Value{} : part_of(value, piece.part)});
    }

    // Whoever reads a reference sees the writes to its object, and to what that refers to.
    void publish(Write& write) {
        for (int history = 0; history < histories_.size(); ++history) {
            if (step_.tools.tracer.has_reached(histories_.list[history].location.object))
                histories_.advance(write.published, history, histories_.time_in(thread_.view, history));
        }
    }

    Step& step_;
    World& world_;
    Histories& histories_;
    Thread& thread_;
    Location location_;
    std::array<Piece, 2> parts_;
    std::size_t count_ = 1;
};

class RelaxedMemory final : public MemorySystem {
public:
    [[nodiscard]] Value read(Step& step, Location location, Order order) const override {
        RelaxedAccess access(step, location);
        const AtomicBlock::Kind block = step.atomic.kind;
        const bool acquires =
            order == Order::is_volatile || block == AtomicBlock::Kind::level || block == AtomicBlock::Kind::await;
        return access.read(access.choose_age(order, Need::all), acquires);
    }

    void write(Step& step, Location location, Value value, Order order) const override {
        RelaxedAccess access(step, location);
        access.write(access.choose_age(order, Need::to_write), value, order == Order::is_volatile, false);
    }

    [[nodiscard]] Value update(Step& step, Location location, const Update& update) const override {
        fence(step);
        RelaxedAccess access(step, location);
        const int age = access.choose_age(Order::is_volatile, Need::after_fence);
        const Value old = access.read(age, true);
        if (const std::optional<Value> value = update.applied_to(old)) access.write(age, *value, true, true);
        fence(step);
        return old;
    }

    [[nodiscard]] bool may_be_stale(Step& step, Location location) const override {
        return RelaxedAccess(step, location).oldest_age() > 0;
    }

    void fence(Step& step) const override {
        Histories& histories = step.world->histories;
        Thread& thread = *step.thread;
        histories.join(thread.view, thread.next_fence);
        histories.join(thread.view, histories.all_fences);
        histories.join(histories.all_fences, thread.view);
        histories.join(thread.last_fence, thread.view);
    }

    void acquire(Step& step, Value gate) const override {
        Histories& histories = step.world->histories;
        for (const Carrier& carrier : histories.carriers) {
            if (carrier.gate == gate) histories.join(step.thread->view, carrier.view);
        }
    }

    void release(Step& step, Value gate) const override {
        Histories& histories = step.world->histories;
        if (histories.is_empty(step.thread->view)) return;
        const auto known = std::ranges::find(histories.carriers, gate, &Carrier::gate);
        Carrier& carrier = known != histories.carriers.end() ? *known : histories.carriers.emplace_back(Carrier{gate});
        histories.join(carrier.view, step.thread->view);
    }

    void start(Step& step, Thread& child) const override {
        check_inheritance(step);
        step.world->histories.join(child.view, step.thread->view);
    }

    void see_every_write(Step& step) const override {
        Histories& histories = step.world->histories;
        for (int history = 0; history < histories.size(); ++history)
            histories.advance(step.thread->view, history, histories.newest(history));
    }

    // All that the block wrote carries its final view.
    void end_atomic(Step& step) const override {
        fence(step);
        Histories& histories = step.world->histories;
        for (const int history : step.atomic.renewed)
            histories.join(histories.write(history, histories.newest(history)).carried, step.thread->view);
    }

    void settle(Step& step) const override { drop_old_writes(step); }
};

}  // namespace

std::unique_ptr<MemorySystem> make_relaxed_memory() {
    return std::make_unique<RelaxedMemory>();
}

}  // namespace interleave::runtime
