// Moves among a level's positions, and asks the core about each.
#include "game/terminal/attempt.h"

#include <algorithm>
#include <utility>

namespace interleave::terminal {

Attempt::Attempt(Session& session, std::string id, api::Moves trace)
    : session_(&session), id_(std::move(id)), trace_(std::move(trace)) {
    constexpr std::size_t most_undone_singly = 500;
    for (std::size_t count = trace_.size() - std::min(trace_.size(), most_undone_singly); count < trace_.size();
         ++count)
        positions_.emplace_back(trace_.begin(), trace_.begin() + static_cast<std::ptrdiff_t>(count) + 1);
    present_ = positions_.size() - 1;
    if (!trace_.empty()) session.note_hinted(id_);
    reload();
}

void Attempt::add(const api::Moves& moves) {
    api::Moves longer = positions_[present_];
    append(longer, moves);
    go_to(std::move(longer));
}

void Attempt::keep(std::size_t move_count) {
    api::Moves shorter = positions_[present_];
    shorter.resize(move_count);
    go_to(std::move(shorter));
}

bool Attempt::undo() {
    if (screen_.win && !std::holds_alternative<WinKind>(screen_.win->kind)) {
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
    show(session_->ask(api::PositionRequest{position()}));
    hints_.hints.clear();
    is_caught_up_ = false;
}

bool Attempt::catch_up() {
    if (std::exchange(is_caught_up_, true)) return false;
    if (screen_.ask_solver) {
        if (auto judged = session_->search(api::JudgeRequest{position()}, CancelBy::any_key)) show(*std::move(judged));
    }
    if (hint_depth_ > 0 && !is_won()) fetch_hints();
    return true;
}

bool Attempt::deepen_hints() {
    if (hint_depth_ > 0 && !hints_.more) return false;
    session_->note_hinted(id_);
    ++hint_depth_;
    fetch_hints();
    return true;
}

void Attempt::close_hints() {
    hint_depth_ = 0;
    hints_.hints.clear();
}

std::string Attempt::claim_safety() {
    std::optional<api::Claim> claim = session_->search(api::ClaimRequest{position()});
    if (!claim) return "The claim was cancelled.";
    if (!claim->screen) return claim->text;
    screen_ = *std::move(claim->screen);
    return {};
}

api::WhyItBroke Attempt::why_it_broke() const {
    return session_->search(api::WhyRequest{position()}).value_or(api::WhyItBroke());
}

api::Position Attempt::position() const {
    const api::Moves& moves = positions_[present_];
    const bool is_on_trace = !trace_.empty() && std::ranges::mismatch(moves, trace_).in1 == moves.end();
    return {.level = {.id = id_}, .moves = moves, .hinted = session_->is_hinted(id_), .preview = is_on_trace};
}

void Attempt::go_to(api::Moves moves) {
    if (moves != positions_[present_]) {
        positions_.resize(++present_);
        positions_.push_back(std::move(moves));
    }
    reload();
}

void Attempt::show(api::Screen screen) {
    screen_ = std::move(screen);
    positions_[present_] = screen_.moves;
}

void Attempt::fetch_hints() {
    api::HintRequest request{position(), hint_depth_};
    request.plan.emplace(hints_.plan);
    if (std::optional<api::Hints> answer = session_->search(request)) {
        hints_ = *std::move(answer);
    } else {
        hint_depth_ = hints().size();
        hints_.more = true;
    }
}

}  // namespace interleave::terminal
