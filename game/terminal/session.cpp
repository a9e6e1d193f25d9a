// Sends requests to the core, and keeps the keyboard alive while it searches.
#include "game/terminal/session.h"

#include <algorithm>
#include <future>
#include <stop_token>
#include <thread>
#include <utility>

namespace interleave::terminal {
namespace {

constexpr int least_width = 40;
constexpr int least_height = 18;
constexpr std::chrono::milliseconds unnoticed_wait{250};
constexpr std::chrono::milliseconds key_check_period{30};

}  // namespace

int Session::width() {
    return std::max(Display::width(), least_width);
}

int Session::height() {
    return std::max(Display::height(), least_height);
}

void Session::draw(const Rows& rows) const {
    if (Display::width() < least_width || Display::height() < least_height) {
        const std::string size = std::to_string(least_width) + " by " + std::to_string(least_height);
        display_.draw(paragraph("The terminal is too small. Make it at least " + size + ".", Display::width()));
    } else {
        display_.draw(rows);
    }
}

Key Session::next_key(std::chrono::milliseconds patience) {
    if (typed_ahead_.empty()) return Display::read_key(patience);
    Key key = std::move(typed_ahead_.front());
    typed_ahead_.pop_front();
    return key;
}

bool Session::wait_for(const std::function<void(const SearchOptions&)>& work, CancelBy cancel) {
    std::packaged_task<void(std::stop_token)> task([&](const std::stop_token& stop) {
        SearchOptions options = limits_;
        options.is_interrupted = [&] { return stop.stop_requested(); };
        work(options);
    });
    std::future<void> response = task.get_future();
    const std::jthread worker(std::move(task));  // leaving this function stops it
    for (auto wait = unnoticed_wait; response.wait_for(wait) != std::future_status::ready; wait = {}) {
        if (cancel == CancelBy::escape)
            display_.draw_last_row({{"The solver is searching. Esc cancels.", Style::inverse}});
        const Key key = Display::read_key(key_check_period);
        if (cancel == CancelBy::escape && key == "escape") {
            typed_ahead_.clear();
            return false;
        }
        if (!key.empty()) typed_ahead_.push_back(key);
        if (cancel == CancelBy::any_key && !typed_ahead_.empty()) return false;
    }
    response.get();
    return true;
}

bool Session::have_files_changed() {
    const std::string stamp = ask(api::StampRequest()).stamp;
    return std::exchange(stamp_, stamp).value_or(stamp) != stamp;
}

std::string Session::take_notice() {
    return std::exchange(notice_, {});
}

}  // namespace interleave::terminal
