// Sends requests to the core, and keeps the keyboard alive while it searches.
#include "game/terminal/session.h"

#include <algorithm>
#include <future>
#include <nlohmann/json.hpp>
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

Json Session::ask(const std::string& type, Json fields) {
    fields["type"] = type;
    return open_response(core_(fields.dump(), limits_));
}

Json Session::search(const std::string& type, Json fields, CancelBy cancel) {
    fields["type"] = type;
    std::packaged_task<std::string(std::stop_token)> task([&](const std::stop_token& stop) {
        SearchOptions options = limits_;
        options.is_interrupted = [&] { return stop.stop_requested(); };
        return core_(fields.dump(), options);
    });
    std::future<std::string> response = task.get_future();
    const std::jthread worker(std::move(task));  // leaving this function stops it
    for (auto wait = unnoticed_wait; response.wait_for(wait) != std::future_status::ready; wait = {}) {
        if (cancel == CancelBy::escape)
            display_.draw_last_row({{"The solver is searching. Esc cancels.", Style::inverse}});
        const Key key = Display::read_key(key_check_period);
        if (cancel == CancelBy::escape && key == "escape") {
            typed_ahead_.clear();
            return nullptr;
        }
        if (!key.empty()) typed_ahead_.push_back(key);
        if (cancel == CancelBy::any_key && !typed_ahead_.empty()) return nullptr;
    }
    return open_response(response.get());
}

bool Session::have_files_changed() {
    const std::string stamp = text_at(ask("stamp", {}), "stamp");
    return std::exchange(stamp_, stamp).value_or(stamp) != stamp;
}

std::string Session::take_notice() {
    return std::exchange(notice_, {});
}

Json Session::open_response(const std::string& text) {
    Json response = Json::parse(text);
    if (response.contains("notice")) notice_ = text_at(response, "notice");
    if (response.contains("error")) throw Refusal(text_at(response["error"], "message"));
    return response;
}

std::string text_at(const Json& object, const char* field) {
    const Json& value = object.at(field);
    return value.is_null() ? std::string() : value.get<std::string>();
}

}  // namespace interleave::terminal
