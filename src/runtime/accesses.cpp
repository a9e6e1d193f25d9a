#include "src/runtime/accesses.h"

#include <algorithm>
#include <utility>

#include "src/runtime/hurrying.h"
#include "src/runtime/teller.h"

namespace interleave::runtime {
namespace {

using image::Access;

struct Attempt {
    Location location;
    Order order = Order::plain;
    bool writes = false;
    bool is_interlocked = false;
};

Location location_at(Value address, Access access = Access::plain) {
    const Part part = access == Access::low_half ? Part::low : access == Access::high_half ? Part::high : Part::whole;
    return {address.base, static_cast<std::uint32_t>(address.bits), part};
}

// None if no other thread can change the location, nor see it change.
Site shared_site(const Step& step, Location location) {
    const Object& object = step.world->objects[location.object];
    if (!object.is(Object::shared)) return Site::none;
    const Site site = step.common.site_of(*step.world, location);
    return site != Site::none && object.is(Object::sealed) && step.common.slot_at(site).is_readonly ? Site::none : site;
}

void check_against(Step& step, const std::vector<Touch>& open, Site site, Location location, bool writes) {
    if (open.empty()) return;
    const auto touch = std::ranges::lower_bound(open, Touch{location.object, location.slot});
    if (touch == open.end() || touch->object != location.object || touch->slot != location.slot ||
        !(writes || touch->writes))
        return;
    if (touch->completion != 0 && !writes && step.atomic.is_open() && step.atomic.only_waits) return;
    step.is_surprised = true;
    if (touch->completion != 0) {
        step.common.guesses->note_contest(touch->completion);
    } else {
        step.common.guesses->note_use(site, Use::raced);
    }
}

// Of two accesses that race, the first can always be open when the second is made, so no race gets past this.
void check_guess(Step& step, Site site, Location location, bool writes) {
    Guesses& guesses = *step.common.guesses;
    // A read of a constant leaves nothing open, and a thread that made one may have ended since.
    if (writes && step.world->has_had_company && guesses.use_of(site, true) == Use::constant) {
        guesses.note_use(site, Use::orderly);
        step.is_surprised = true;
    }
    for (const Thread& other : step.world->threads) {
        if (&other != step.thread) check_against(step, other.footprint, site, location, writes);
    }
    check_against(step, step.world->left_open, site, location, writes);
}

// Whether a tuned machine makes no step of the access.
bool guess(Step& step, Site site, const Attempt& attempt) {
    if (!step.common.guesses || step.is_alone || step.atomic.is_open() || attempt.is_interlocked) return false;
    const Use use = step.common.guesses->use_of(site, attempt.writes);
    if (use == Use::raced || (use == Use::orderly && step.common.memory->delays_writes())) return false;
    check_guess(step, site, attempt.location, attempt.writes);
    step.has_acted = step.has_guessed = true;
    ++step.ticks;
    if (use == Use::constant) return true;
    std::vector<Touch>& footprint = step.thread->footprint;
    const Touch touch{attempt.location.object, attempt.location.slot, attempt.writes};
    constexpr std::ptrdiff_t recent = 8;
    // What is found must not depend on the numbers of the objects, by which the old touches are sorted.
    const auto own = footprint.begin() + static_cast<std::ptrdiff_t>(step.old_touches);
    if (std::find(footprint.end() - std::min(recent, footprint.end() - own), footprint.end(), touch) ==
            footprint.end() &&
        !std::binary_search(footprint.begin(), own, touch))
        footprint.push_back(touch);
    return true;
}

// Offers to hoist the read instead of making it.
bool hoists(Step& step, Site site, Location location) {
    Thread& thread = *step.thread;
    if (!step.common.settings.rules.allow_hoist || std::ranges::count(thread.hoists, site, &Hoist::variable) > 0)
        return false;
    const std::vector<Hoist>& loops = step.tools.loops.around(thread, site, step.common.slot_at(site).field);
    const int way = loops.empty() ? 0 : step.tools.forks.take(static_cast<int>(loops.size()) + 1);
    if (way == 0) return false;
    thread.hoists.insert(std::ranges::lower_bound(thread.hoists, loops[way - 1]), loops[way - 1]);
    step.out->move.kind = MoveKind::hoist;
    step.out->move.variable = site;
    step.out->move.position = way - 1;
    step.deviate(Deviation::Kind::hoist, way - 1);
    if (step.teller != nullptr) step.teller->tell(Event::Kind::hoist, location.address());
    step.status = Status::waits_its_turn;
    return true;
}

// A step is stale at most once, even that of a thread that is alone. Counts the chances that it passes up.
class Chance {
public:
    Chance(Step& step, const Attempt& attempt)
        : step_(step),
          exists_(step.is_alone && !step.atomic.is_open() && attempt.order != Order::newest &&
                  step.common.memory->may_be_stale(step, attempt.location)) {}
    Chance(const Chance&) = delete;
    Chance& operator=(const Chance&) = delete;
    ~Chance() { step_.chances += exists_ ? 1 : 0; }

    [[nodiscard]] bool exists() const { return exists_; }

private:
    Step& step_;
    bool exists_;
};

// False if the step ends instead.
bool approach(Step& step, Site site, const Attempt& attempt, const Chance& chance) {
    if (guess(step, site, attempt)) return true;
    const bool is_outside = !step.atomic.is_open();
    if (chance.exists() && step.has_deviated) {
        step.stop_short();
        return false;
    }
    const bool is_plain = attempt.order != Order::is_volatile && is_outside;
    if (is_plain && !attempt.writes && (step.is_alone ? chance.exists() : !step.has_acted) &&
        hoists(step, site, attempt.location))
        return false;
    if (!(attempt.is_interlocked ? step.take_turn() : step.take_turn_or_join())) return false;
    if (step.common.guesses) check_guess(step, site, attempt.location, attempt.writes);
    if (step.is_alone) return true;
    if (step.atomic.joins != Hint::Kind::none) {
        note_joined_access(step, attempt.location, attempt.writes);
        return true;
    }
    step.has_used_data = step.has_used_data || is_outside;
    if (step.accesses != nullptr) step.accesses->push_back({attempt.location, step.me, attempt.writes, is_plain});
    return true;
}

const HeldValue* kept_value(Step& step, Location location) {
    Thread& thread = *step.thread;
    if (thread.hoists.empty()) return nullptr;
    leave_loops(step.common, *step.world, thread, thread.frames.back().pc - 1);
    const auto kept = std::ranges::find(thread.kept, location, &HeldValue::location);
    return kept == thread.kept.end() ? nullptr : &*kept;
}

bool is_changed_by_another(Step& step, Location location) {
    const Hold* change = step.world->hold_on({0, location.object}, Hold::Kind::change);
    // In a level only an invariant or a property is alone. It sees the contents from before the change.
    if (change == nullptr || change->owner == step.me || (step.is_alone && step.common.settings.is_level)) return false;
    step.end(Result::unsafe_call);
    if (step.teller != nullptr) step.teller->blame({0, location.object}, {});
    return true;
}

Value read_at(Step& step, const Attempt& attempt, bool is_collection) {
    const Location location = attempt.location;
    const Site site = shared_site(step, location);
    if (site == Site::none && step.world->is_shared(location.address())) {
        const Value value = part_of(step.world->at(location), location.part);
        if (step.teller != nullptr) step.teller->tell_access(Event::Kind::read, location, value, value, false, false);
        return value;
    }
    const bool may_keep = attempt.order == Order::plain && !step.atomic.is_open();
    if (const HeldValue* kept = may_keep ? kept_value(step, location) : nullptr) {
        if (step.teller != nullptr) step.teller->tell_kept(location, kept->value);
        return kept->value;
    }
    const Chance chance(step, attempt);
    if (site != Site::none && !approach(step, site, attempt, chance)) return {};
    if (is_collection && is_changed_by_another(step, location)) return {};
    if (attempt.order == Order::is_volatile) give_up_hoists(*step.thread);
    const int stale_before = step.out->move.stale;
    const Value value = step.common.memory->read(step, location, attempt.order);
    if (may_keep && std::ranges::count(step.thread->hoists, site, &Hoist::variable) > 0)
        step.thread->kept.push_back({location, value});
    if (step.teller != nullptr) {
        step.teller->tell_access(Event::Kind::read, location, value, step.world->at(location), site != Site::none,
                                 attempt.order == Order::is_volatile, step.out->move.stale - stale_before);
    }
    return value;
}

// What any store does, besides changing its slot.
void note_store(Step& step, Location location, Value value) {
    if (!step.world->is_shared(location.address())) return;
    step.tools.tracer.share(*step.world, value);
    for (AtomicBlock::Level& level : step.atomic.levels) level.has_changed = true;
    if (step.thread->kept.empty()) return;
    // Through an alias, which the scan of the loop could not see.
    std::erase_if(step.thread->kept, [&](const HeldValue& kept) { return kept.location.overlaps(location); });
}

// What is taken for unchanging must not change.
bool breaks_a_seal(Step& step, Location location) {
    const Object& object = step.world->objects[location.object];
    if (!object.is(Object::shared) || !object.is(Object::sealed)) return false;
    if (step.common.site_of(*step.world, location) == Site::none) return false;
    if (step.take_turn()) step.cut("a readonly field of a shared object is written after its constructor");
    return true;
}

void write_at(Step& step, const Attempt& attempt, Value value) {
    const Location location = attempt.location;
    const Site site = shared_site(step, location);
    const Chance chance(step, attempt);
    if (site == Site::none ? breaks_a_seal(step, location) : !approach(step, site, attempt, chance)) return;
    const Value old = step.world->at(location);
    const int stale_before = step.out->move.stale;
    note_store(step, location, value);
    if (site == Site::none && step.world->is_shared(location.address())) {
        step.world->at(location) = value;
    } else {
        step.common.memory->write(step, location, value, attempt.order);
    }
    if (step.teller != nullptr) {
        step.teller->tell_access(Event::Kind::write, location, value, old, site != Site::none,
                                 attempt.order == Order::is_volatile, step.out->move.stale - stale_before);
    }
}

Order order_of(Access access) {
    return access == Access::is_volatile ? Order::is_volatile : Order::plain;
}

}  // namespace

Value load(Step& step, Value address, Access access) {
    const Location location = location_at(address, access);
    if (address.base == Value::local) return part_of(step.thread->stack[address.bits], location.part);
    if (!address.is_object()) return {address.bits};  // a System.Type's one slot
    if (access == Access::unshared) return step.world->at(location);
    return read_at(step, {location, order_of(access)}, false);
}

void store(Step& step, Value address, Value value, Access access) {
    const Location location = location_at(address, access);
    if (address.base == Value::local) {
        Value& slot = step.thread->stack[address.bits];
        slot = with_part(slot, location.part, value);
    } else if (access == Access::unshared) {
        note_store(step, location, value);
        step.world->at(location) = value;
    } else {
        write_at(step, {location, order_of(access), true}, value);
    }
}

// It is a step even on what is private, as it is a fence.
Value interlock(Step& step, Value address, const Update& update) {
    if (address.base == Value::local) {
        if (!step.take_turn()) return {};
        step.common.memory->fence(step);
        Value& slot = step.thread->stack[address.bits];
        return std::exchange(slot, update.applied_to(slot).value_or(slot));
    }
    const Location location = location_at(address);
    const Site site = shared_site(step, location);
    const Attempt attempt{location, Order::is_volatile, update.operation != image::Primitive::interlocked_read, true};
    const Chance chance(step, attempt);
    if (site == Site::none ? !step.take_turn() : !approach(step, site, attempt, chance)) return {};
    const int stale_before = step.out->move.stale;
    give_up_hoists(*step.thread);
    const Value old = step.common.memory->update(step, location, update);
    const std::optional<Value> value = update.applied_to(old);
    if (value) note_store(step, location, *value);
    if (!value && step.accesses != nullptr && site != Site::none && !step.is_alone)
        step.accesses->back().writes = false;
    if (step.teller != nullptr) {
        step.teller->tell_access(Event::Kind::update, location, value.value_or(old), old, site != Site::none, true,
                                 step.out->move.stale - stale_before);
    }
    return old;
}

Value read_contents(Step& step, Value address) {
    return read_at(step, {location_at(address)}, true);
}

Value begin_change(Step& step, Value address) {
    const Value contents = read_at(step, {location_at(address), Order::newest, true}, true);
    if (step.status != Status::running) return {};
    const Value owner{0, address.base};
    if (Hold* change = step.world->hold_on(owner, Hold::Kind::change)) {
        ++change->levels;
    } else {
        step.world->holds.push_back({owner, Hold::Kind::change, step.me});
    }
    return contents;
}

void end_change(Step& step, Value address, Value contents) {
    write_at(step, {location_at(address), Order::newest, true}, contents);
    if (step.status != Status::running) return;
    Hold* change = step.world->hold_on({0, address.base}, Hold::Kind::change);
    if (change != nullptr && --change->levels == 0) step.world->drop(*change);
}

Value peek(Step& step, Location location) {
    const MemorySystem& memory = *step.common.memory;
    return memory.delays_writes() ? memory.read(step, location, Order::plain) : step.world->at(location);
}

}  // namespace interleave::runtime
