#include "tests/texts/walkthrough.h"

#include <functional>
#include <sstream>
#include <stdexcept>

#include "src/describe/describe.h"

namespace interleave::test {
namespace {

class Walker {
public:
    explicit Walker(const Machine& machine) : machine_(&machine), state_(machine.first_state()) {}

    void follow(const std::string& direction) {
        std::istringstream words(direction);
        std::string name;
        std::string verb;
        std::string rest;
        std::getline(words >> name >> verb >> std::ws, rest);
        thread_ = thread_named(name);
        if (is_over_ || !obey(verb, rest)) throw std::runtime_error("can't follow \"" + direction + '"');
    }

    [[nodiscard]] const Trace& trace() const { return trace_; }

private:
    static constexpr int most_steps = 100;

    [[nodiscard]] ThreadId thread_named(const std::string& name) const {
        for (const ThreadId thread : machine_->threads()) {
            std::string plain = machine_->program().threads[thread].name;
            std::erase_if(plain, [](char letter) { return letter == '[' || letter == ']'; });
            if (plain == name) return thread;
        }
        throw std::runtime_error("there is no thread " + name);
    }

    bool obey(const std::string& verb, const std::string& rest) {
        if (verb == "to") return step_until([&] { return stands_at(rest); });
        if (verb == "run") return step_until([&] { return is_over_ || !machine_->standing(state_, thread_).has_step; });
        if (verb == "step") return step_until([left = std::stoi(rest)]() mutable { return --left == 0; });
        if (verb == "pick")
            return make(MoveKind::step,
                        [&](const Transition& each) { return each.move.choice == std::vector{std::stoi(rest)}; });
        if (verb == "wake") return make(MoveKind::wake);
        if (verb == "swap") return make(MoveKind::swap);
        if (verb == "through") {
            return make(MoveKind::write_through, [&](const Transition& each) {
                return machine_->program().source.slice(each.report.statement).starts_with(rest);
            });
        }
        bool goes_on = true;
        for (int left = std::stoi(verb); goes_on && left > 0; --left) {
            const std::optional<Span> from = active_statement(*machine_, state_, thread_);
            goes_on = step_until([&] { return is_over_ || active_statement(*machine_, state_, thread_) != from; });
        }
        return goes_on;
    }

    [[nodiscard]] bool stands_at(const std::string& text) const {
        const std::optional<Span> statement = active_statement(*machine_, state_, thread_);
        return statement && machine_->program().source.slice(*statement).starts_with(text);
    }

    bool step_until(const std::function<bool()>& is_there) {
        for (int steps = 0; steps < most_steps && make(MoveKind::step); ++steps) {
            if (is_there()) return true;
        }
        return false;
    }

    bool make(MoveKind kind, const std::function<bool(const Transition&)>& is_meant = {}) {
        for (Transition& transition : machine_->transitions(state_, thread_)) {
            if (is_over_ || transition.move.kind != kind || (is_meant && !is_meant(transition))) continue;
            trace_.moves.push_back(transition.move);
            state_ = std::move(transition.next);
            is_over_ = transition.report.result != MoveResult::continues || machine_->win_at(state_);
            return true;
        }
        return false;
    }

    const Machine* machine_;
    State state_;
    Trace trace_;
    ThreadId thread_{};
    bool is_over_ = false;
};

}  // namespace

Trace play_by(const Machine& machine, const std::string& directions) {
    Walker walker(machine);
    std::istringstream text(directions);
    for (std::string direction; std::getline(text, direction, ',');) walker.follow(direction);
    return walker.trace();
}

}  // namespace interleave::test
