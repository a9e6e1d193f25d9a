// Limits from options, a line of progress, and a flag for Ctrl-C.
#include "tools/cli/framework/search_control.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <atomic>
#include <iostream>
#include <utility>

#include "src/io/terminal_text.h"

namespace interleave::cli {
namespace {

constexpr unsigned most_workers = 1024;
constexpr std::string_view erase_line = "\r\x1b[K";

// A signal handler can reach nothing but static storage.
std::atomic<bool>& interrupt_flag() {
    static constinit std::atomic<bool> flag = false;
    return flag;
}

std::string progress_text(const Progress& progress) {
    const std::string cost = size_text(progress.bytes) + ", " + duration_text(progress.seconds);
    if (progress.nodes > 0) return std::string(progress.phase) + ": " + counted(progress.nodes, "node") + ", " + cost;
    const double rate = progress.seconds > 0 ? static_cast<double>(progress.states) / progress.seconds : 0;
    return std::string(progress.phase) + ": " + counted(progress.states, "state") + ", " +
           grouped(static_cast<std::uint64_t>(rate)) + " states/s, depth " + grouped(progress.depth) + ", " + cost;
}

std::size_t progress_width() {
    winsize terminal{};
    return ::ioctl(STDERR_FILENO, TIOCGWINSZ, &terminal) == 0 && terminal.ws_col > 0 ? terminal.ws_col - 1U : 79;
}

}  // namespace

OptionGroup limit_options() {
    return {"Resources",
            {
                {"threads", "N", "how many cores to search on; by default, all"},
                {"max-states", "N", "give up after this many states"},
                {"max-memory", "SIZE",
                 "give up at this much memory: bytes, or a number with K, M or G; by default, most of what the "
                 "machine or container has"},
                {"timeout", "SECONDS", "give up after this long"},
                {"progress", "", "show progress on standard error even when that is no terminal"},
            }};
}

InterruptGuard::InterruptGuard() {
    struct sigaction action{};
    action.sa_handler = [](int /*signal*/) { interrupt_flag().store(true); };
    action.sa_flags = SA_RESTART;
    ::sigaction(SIGINT, &action, &old_interrupt_);
    ::sigaction(SIGTERM, &action, &old_terminate_);
}

InterruptGuard::~InterruptGuard() {
    ::sigaction(SIGINT, &old_interrupt_, nullptr);
    ::sigaction(SIGTERM, &old_terminate_, nullptr);
}

bool InterruptGuard::is_interrupted() {
    return interrupt_flag().load(std::memory_order_relaxed);
}

SearchControl::SearchControl(const Arguments& arguments) : is_terminal_(::isatty(STDERR_FILENO) != 0) {
    options_.workers = static_cast<unsigned>(arguments.number("threads", 1, most_workers).value_or(0));
    options_.max_states = arguments.number("max-states", 1);
    options_.max_memory = arguments.size("max-memory");
    options_.timeout = arguments.seconds("timeout");
    options_.is_interrupted = InterruptGuard::is_interrupted;
    if (is_terminal_ || arguments.has("progress")) {
        options_.on_progress = [this](const Progress& progress) { show(progress); };
    }
}

SearchControl::~SearchControl() {
    clear_progress();
}

void SearchControl::clear_progress() {
    const std::scoped_lock lock(line_);
    if (std::exchange(line_is_shown_, false)) std::cerr << erase_line;
}

void SearchControl::announce(const std::string& news) {
    if (!options_.on_progress) return;
    const std::scoped_lock lock(line_);
    std::cerr << (std::exchange(line_is_shown_, false) ? erase_line : "") << news << '\n';
}

void SearchControl::show(const Progress& progress) {
    const std::scoped_lock lock(line_);
    const std::string text = progress_text(progress);
    std::cerr << (is_terminal_ ? std::string(erase_line) + clipped(text, progress_width()) : text + '\n');
    line_is_shown_ = is_terminal_;
}

}  // namespace interleave::cli
