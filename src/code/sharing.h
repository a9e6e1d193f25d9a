// Which shared words and objects a thread has to itself, for now or for good, as its code shows.
#pragma once
#include <cstdint>
#include <vector>

#include "src/code/held_locks.h"

namespace interleave {

// The answers say that no other thread, and no invariant, can do anything that conflicts with the
// access before this thread moves again. They hold where no write waits in a cache.
class Sharing {
public:
    // Both must outlive it.
    Sharing(const Program& program, const Code& code);

    [[nodiscard]] bool reads_alone(ThreadId thread, Address address) const;
    [[nodiscard]] bool writes_alone(ThreadId thread, Address address) const;
    // For a step that starts at `pc`.
    [[nodiscard]] bool uses_alone(ThreadId thread, int pc, ObjectId object) const;

    // Whether two threads may use it, one of them writing, with no monitor to put the uses in order.
    [[nodiscard]] bool is_contested(Location location) const;
    // Whether it is contested, and some use of it is plain.
    [[nodiscard]] bool may_race(Location location) const;

private:
    // Who may do something: nobody, one thread, or several.
    struct Users {
        static constexpr int nobody = -1;
        static constexpr int several = -2;
        int who = nobody;

        void add(int user) {
            if (user != nobody) who = who == nobody || who == user ? user : several;
        }
        [[nodiscard]] bool is_at_most(ThreadId thread) const { return who == nobody || who == thread; }
    };

    struct Use {
        Locks always_held = all_locks;
        Users all;
        Users writers;
        bool is_plain = false;
        bool is_read_by_invariant = false;
        bool is_watched = false;  // a monitor that a TryEnter or a `wake` can touch while another thread holds it
    };

    void note_uses(const Function& function, Users runners, bool is_invariant);

    const Program* program_;
    const Code* code_;
    bool is_known_ = true;  // false if the level was too large to work out
    std::int64_t effort_ = std::int64_t{1} << 24;
    std::vector<Locks> held_;  // by pc
    std::vector<Use> uses_;    // by Location
};

}  // namespace interleave
