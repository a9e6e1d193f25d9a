// The rules of a compiled program: which moves a state has, and what each does.
#pragma once
#include <memory>
#include <string>
#include <vector>

#include "src/image/image.h"
#include "src/language/headers.h"
#include "src/runtime/move.h"

namespace interleave::runtime {

struct Settings {
    Rules rules;  // `reorder` is refused
    bool timeouts_last = false;
    int pool = 0;           // 0 for no limit
    bool is_level = false;  // a step also ends with its statement, and a thread is never alone
    // A tuned machine has the same wins, cuts and outputs through far fewer states. It guesses that no variable is
    // raced for or read stale, makes no step of such an access, and keeps no old write for it. A move that shows a
    // guess to be wrong is a `surprise`. Its steps are longer, so see unfold() for a trace. Not for levels.
    bool is_tuned = false;
    bool keeps_order = false;  // threads stay in the order of their starts, at the price of more states
};

class Common;
class Expander;

// Safe to share between workers, but for learn().
class Machine {
public:
    // Throws std::invalid_argument, with a clause for the user, for rules that it does not have.
    Machine(std::shared_ptr<const image::Image> image, const Settings& settings);
    Machine(const Machine&) = delete;
    Machine& operator=(const Machine&) = delete;
    ~Machine();

    [[nodiscard]] const image::Image& image() const;
    [[nodiscard]] const Settings& settings() const;
    // "Worker._stop", "total" or "int[]".
    [[nodiscard]] std::string name_of(Site variable) const;

    [[nodiscard]] bool has_critical_sections() const;

    // What the library has assumed in any move so far, sorted.
    [[nodiscard]] std::vector<std::string> assumptions() const;

    // Mends the guesses that all surprises so far have shown wrong, and says whether there were any. If so, every state
    // is void, and the search starts over. No Runner may be at work meanwhile.
    bool learn();
    // Of a tuned machine. If a search under `sequential` ends with no surprise, no cut and no race, then no other
    // memory model, and no hoist, can add to it.
    [[nodiscard]] bool has_seen_a_race() const;

    [[nodiscard]] const Common& common() const { return *common_; }

private:
    std::unique_ptr<Common> common_;
};

// One worker's buffers. The machine must outlive it.
class Runner {
public:
    explicit Runner(const Machine& machine);
    Runner(const Runner&) = delete;
    Runner& operator=(const Runner&) = delete;
    ~Runner();

    // Throws std::runtime_error, with a clause for the user, if Image::set_up does not run to its end.
    [[nodiscard]] State first_state();
    [[nodiscard]] const Expansion& expand(StateView state);

private:
    std::unique_ptr<Expander> expander_;
};

}  // namespace interleave::runtime
