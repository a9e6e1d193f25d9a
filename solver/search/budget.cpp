#include "solver/search/budget.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "solver/search/host.h"

namespace interleave {
namespace {

constexpr double seconds_between_reports = 0.25;
constexpr double overtime_factor = 3;
constexpr double seconds_of_grace = 1;

unsigned worker_count(unsigned asked) {
#ifdef __EMSCRIPTEN__
    asked = 1;
#endif
    return asked == 0 ? usable_cores() : asked;
}

}  // namespace

Budget::Budget(SearchOptions options)
    : options_(std::move(options)),
      workers_(worker_count(options_.workers)),
      max_states_(options_.max_states.value_or(std::numeric_limits<std::uint64_t>::max())),
      max_bytes_(options_.max_memory ? std::min(*options_.max_memory, usable_memory() / 10 * 9) : default_memory()),
      next_report_(seconds_between_reports) {}

double Budget::seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

void Budget::charge(std::uint64_t bytes) {
    if (bytes_.fetch_add(bytes, std::memory_order_relaxed) + bytes <= max_bytes_) return;
    refund(bytes);
    throw LimitReached(Reason::memory);
}

void Budget::refund(std::uint64_t bytes) noexcept {
    bytes_.fetch_sub(bytes, std::memory_order_relaxed);
}

void Budget::poll() {
    if (options_.timeout) {
        const double deadline =
            overtime_start_ ? (overtime_factor * *options_.timeout) + seconds_of_grace : *options_.timeout;
        if (seconds() > deadline) throw LimitReached(Reason::time);
    }
    if (!options_.is_interrupted || (overtime_start_ && seconds() < *overtime_start_ + seconds_of_grace)) return;
    const std::unique_lock lock(callbacks_, std::try_to_lock);
    if (lock && options_.is_interrupted()) throw LimitReached(Reason::interrupted);
}

void Budget::poll(Progress progress) {
    if (progress.states > max_states_) throw LimitReached(Reason::states);
    poll();
    if (!options_.on_progress) return;
    const std::unique_lock lock(callbacks_, std::try_to_lock);
    progress.seconds = seconds();
    if (!lock || progress.seconds < next_report_) return;
    next_report_ = progress.seconds + seconds_between_reports;
    progress.bytes = bytes();
    options_.on_progress(progress);
}

std::string_view name_of(Reason reason) {
    switch (reason) {
        case Reason::capacity: return "capacity";
        case Reason::states: return "states";
        case Reason::memory: return "memory";
        case Reason::time: return "time";
        case Reason::interrupted: return "interrupted";
    }
    return {};
}

}  // namespace interleave
