// Which shared words and objects a thread has to itself, for now or for good, as its code shows.
#pragma once
#include <cstdint>
#include <vector>

#include "src/code/code.h"
#include "src/machine/machine.h"

namespace interleave {

// The answers say that no other thread, and no invariant, can do anything that conflicts with the
// access before this thread moves again. They hold under sequential memory.
class Sharing {
public:
    // The machine must outlive it.
    explicit Sharing(const Machine& machine);

    [[nodiscard]] bool reads_alone(int thread, int address) const;
    [[nodiscard]] bool writes_alone(int thread, int address) const;
    // For a step that starts at `pc`.
    [[nodiscard]] bool uses_alone(int thread, int pc, int object) const;

private:
    // A bit for each of the first 64 objects.
    using Locks = std::uint64_t;

    // Who may do something: nobody, one thread, or several.
    struct Users {
        static constexpr int nobody = -1;
        static constexpr int several = -2;
        int who = nobody;

        void add(int user) { who = who == nobody || who == user ? user : several; }
        [[nodiscard]] bool is_at_most(int thread) const { return who == nobody || who == thread; }
    };

    struct Use {
        Users all;
        Users writers;
        Locks always_held = ~Locks{0};
        bool is_watched = false;  // a monitor that a TryEnter or a `wake` can touch while another thread holds it
    };

    void find_held_locks(int entry);
    void note_uses(Range instructions, int user);
    [[nodiscard]] bool runs_alone(int thread) const;

    const Machine* machine_;
    bool has_background_ = false;
    bool is_known_ = true;  // false if the level was too large to work out
    std::int64_t effort_ = std::int64_t{1} << 24;
    std::vector<Locks> held_;  // for certain, by pc
    std::vector<Use> words_;
    std::vector<Use> objects_;
};

}  // namespace interleave
