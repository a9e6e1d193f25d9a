// Moves among a level's positions, and asks the core about each.
#include "game/terminal/attempt.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

namespace interleave::terminal {

struct Attempt::Answers {
    Json screen;
    Json hints = Json::array();
    Json plan;
    bool has_more_hints = true;
};

Attempt::Attempt(Session& session, std::string id)
    : session_(&session), id_(std::move(id)), answers_(std::make_unique<Answers>()) {
    reload();
}

Attempt::~Attempt() = default;

const Json& Attempt::screen() const {
    return answers_->screen;
}

const Json& Attempt::hints() const {
    return answers_->hints;
}

const Json* Attempt::hint_of_kind(const std::string& kind) const {
    const auto found =
        std::find_if(hints().begin(), hints().end(), [&](const Json& hint) { return hint.at("kind") == kind; });
    return found == hints().end() ? nullptr : &*found;
}

bool Attempt::is_won() const {
    return !screen().at("win").is_null();
}

void Attempt::add(const Moves& moves) {
    Moves longer = positions_[present_];
    append(longer, moves);
    go_to(std::move(longer));
}

void Attempt::keep(std::size_t move_count) {
    Moves shorter = positions_[present_];
    shorter.resize(move_count);
    go_to(std::move(shorter));
}

bool Attempt::undo() {
    if (is_won() && screen().at("win").at("kind") == "safe") {
        reload();  // the claim was the last action, and it is no move
        return true;
    }
    if (present_ == 0) return false;
    --present_;
    reload();
    return true;
}

bool Attempt::redo() {
    if (present_ + 1 == positions_.size()) return false;
    ++present_;
    reload();
    return true;
}

void Attempt::reload() {
    answers_->screen = session_->ask("position", position());
    positions_[present_] = screen().at("moves").get<Moves>();
    answers_->hints.clear();
    is_caught_up_ = false;
}

bool Attempt::catch_up() {
    if (std::exchange(is_caught_up_, true)) return false;
    if (screen().at("ask_solver")) {
        Json judged = session_->search("judge", position(), CancelBy::any_key);
        if (!judged.is_null()) answers_->screen = std::move(judged);
    }
    if (hint_depth_ > 0 && !is_won()) fetch_hints();
    return true;
}

bool Attempt::deepen_hints() {
    if (hint_depth_ > 0 && !answers_->has_more_hints) return false;
    is_hinted_ = true;
    ++hint_depth_;
    fetch_hints();
    return true;
}

void Attempt::close_hints() {
    hint_depth_ = 0;
    answers_->hints.clear();
}

std::string Attempt::claim_safety() {
    const Json claim = session_->search("claim", position());
    if (claim.is_null()) return "The claim was cancelled.";
    if (claim.at("screen").is_null()) return text_at(claim, "text");
    answers_->screen = claim.at("screen");
    return {};
}

Json Attempt::position() const {
    return {{"level", {{"id", id_}}}, {"moves", positions_[present_]}, {"hinted", is_hinted_}};
}

void Attempt::go_to(Moves moves) {
    if (moves != positions_[present_]) {
        positions_.resize(++present_);
        positions_.push_back(std::move(moves));
    }
    reload();
}

void Attempt::fetch_hints() {
    Json request = position();
    request["depth"] = hint_depth_;
    request["plan"] = answers_->plan;
    const Json answer = session_->search("hint", request);
    if (answer.is_null()) {
        hint_depth_ = hints().size();
        answers_->has_more_hints = true;
        return;
    }
    answers_->hints = answer.at("hints");
    answers_->plan = answer.at("plan");
    answers_->has_more_hints = answer.at("more");
}

}  // namespace interleave::terminal
