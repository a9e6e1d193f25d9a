// Waits that are expected to be shorter than falling asleep and being woken.
#pragma once
#include <atomic>
#include <thread>

namespace interleave {

// False if it is still not ready after some tens of microseconds.
template <class Test>
[[nodiscard]] bool spin_until(const Test& is_ready) {
    constexpr int most_tries = 2'000;
    for (int tries = 0; tries < most_tries; ++tries) {
        if (is_ready()) return true;
#ifdef __x86_64__
        __builtin_ia32_pause();
#endif
    }
    return false;
}

// For what is nearly always held for a moment only.
class SpinLock {
public:
    void lock() {
        while (is_held_.exchange(true, std::memory_order_acquire)) {
            while (!spin_until([&] { return !is_held_.load(std::memory_order_relaxed); })) std::this_thread::yield();
        }
    }
    void unlock() { is_held_.store(false, std::memory_order_release); }

private:
    std::atomic<bool> is_held_ = false;
};

}  // namespace interleave
