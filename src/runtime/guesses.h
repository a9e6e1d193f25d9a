// What a tuned machine takes to be true of each variable, until a move shows otherwise.
#pragma once
#include <atomic>
#include <compare>
#include <cstdint>
#include <map>
#include <mutex>
#include <set>
#include <vector>

#include "src/image/image.h"
#include "src/runtime/move.h"

namespace interleave::runtime {

// How a variable is used while its object is shared, once a second thread has been started.
enum class Use : std::uint8_t {
    unseen,
    constant,  // it is only read
    orderly,   // no two accesses race
    raced,
};

// How far a thread has got in the outermost of the user's functions that it is in.
struct Whereabouts {
    image::FunctionId function = image::FunctionId::none;
    int pc = 0;
    auto operator<=>(const Whereabouts&) const = default;
};

// Which old writes of a variable a thread may yet use.
enum class Need : std::uint8_t {
    none = 0,
    after_fence = 1,  // those that a fence leaves in its view
    to_write = 2,     // those that a write can go after
    all = 7,
};

[[nodiscard]] constexpr Need operator|(Need a, Need b) {
    return static_cast<Need>(static_cast<unsigned>(a) | static_cast<unsigned>(b));
}
[[nodiscard]] constexpr bool covers(Need need, Need part) {
    return (need | part) == need;
}

// All but learn() is safe to call from several workers.
class Guesses {
public:
    explicit Guesses(std::size_t site_count) : uses_(site_count), readers_(site_count) {}

    // The first access settles a guess, as no move has relied on another yet.
    [[nodiscard]] Use use_of(Site site, bool writes);
    [[nodiscard]] Need need_of(Site site, Whereabouts thread) const;
    // Whether a thread that starts another here must keep old writes for it.
    [[nodiscard]] bool is_kept_for_children(Site site) const;
    [[nodiscard]] bool is_known_to_start(Whereabouts thread) const;
    [[nodiscard]] bool is_contested(std::uint32_t completion) const { return contested_.contains(completion); }
    [[nodiscard]] bool has_contests() const { return !contested_.empty(); }
    [[nodiscard]] bool has_seen_a_race() const { return has_seen_a_race_; }

    void note_use(Site site, Use use);
    // `last` is where the thread is, or the end of the loop that it is in.
    void note_need(Site site, Whereabouts last, Need need);
    void note_start(Whereabouts last);
    void note_contest(std::uint32_t completion);
    bool learn();

private:
    struct Reader {
        Whereabouts last;
        Need need = Need::none;
        auto operator<=>(const Reader&) const = default;
    };
    // A reader may find its write gone because of its parent, or of where it was before. Then more threads keep them.
    enum class Keepers : std::uint8_t { readers, new_threads_too, parents_too, all };
    struct Readers {
        std::vector<Reader> known;
        Keepers keepers = Keepers::readers;
    };

    void learn_needs();

    std::vector<std::atomic<Use>> uses_;
    std::vector<Readers> readers_;
    std::map<image::FunctionId, int> last_starts_;
    std::set<std::uint32_t> contested_;
    bool has_seen_a_race_ = false;

    std::mutex mutex_;
    std::set<std::pair<Site, Use>> new_uses_;
    std::set<std::pair<Site, Reader>> new_needs_;
    std::set<Whereabouts> new_starts_;
    std::set<std::uint32_t> new_contests_;
};

}  // namespace interleave::runtime
