// Writes down the story of a step. A search has none.
#pragma once
#include <string>

#include "src/runtime/step.h"

namespace interleave::runtime {

class Teller {
public:
    // It attaches itself to the step for as long as it lives.
    Teller(Step& step, bool is_explaining) : step_(step), is_explaining_(is_explaining) { step.teller = this; }
    Teller(const Teller&) = delete;
    Teller& operator=(const Teller&) = delete;
    ~Teller() { step_.teller = nullptr; }

    [[nodiscard]] bool is_explaining() const { return is_explaining_; }
    // Before each run of a step.
    void clear();

    void tell(Event::Kind kind, Value target = {}, Value value = {}, Value old = {});
    void tell_access(Event::Kind kind, Location location, Value value, Value old, bool is_shared, bool is_volatile,
                     int stale = 0);
    void tell_kept(Location location, Value value);
    // These slots of the top frame have new values.
    void tell_locals(int first, int count);
    void tell_text(Event::Kind kind, Value text);
    void tell_start(const Thread& child, Value name);
    void tell_throw(Value exception);
    void tell_link(Value text, Value subject);
    void blame(Value culprit, Value message);
    void blame_exception(Value exception);

    [[nodiscard]] Datum datum_of(const World& world, Value value) const;
    // If `is_within`, the top frame is in the middle of an instruction, as the others are.
    [[nodiscard]] std::vector<Call> calls_of(const World& world, const Thread& thread, bool is_within,
                                             bool has_slots) const;

    Story story;
    std::vector<Link> chain;

private:
    // Null if the story is too long for such an event.
    Event* add(Event::Kind kind, Value target, Value value, Value old);
    [[nodiscard]] Value message_of(Value exception) const;

    Step& step_;
    bool is_explaining_;
};

}  // namespace interleave::runtime
