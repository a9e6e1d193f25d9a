// One attempt at a level: its positions, for undo and redo, and the core's answers about the present one.
#pragma once
#include <string>
#include <vector>

#include "game/terminal/session.h"

namespace interleave::terminal {

// All of these throw game::RequestError.
class Attempt {
public:
    // It starts at the end of the trace, which undo goes back through. A win on that is only shown.
    Attempt(Session& session, std::string id, api::Moves trace);

    [[nodiscard]] const api::Screen& screen() const { return screen_; }
    // Those given away so far.
    [[nodiscard]] const std::vector<api::Hint>& hints() const { return hints_.hints; }
    template <class Kind>
    [[nodiscard]] const Kind* hint() const {
        for (const api::Hint& given : hints()) {
            if (const Kind* found = std::get_if<Kind>(&given)) return found;
        }
        return nullptr;
    }
    [[nodiscard]] bool is_won() const { return screen_.win.has_value(); }

    void add(const api::Moves& moves);
    void keep(std::size_t move_count);
    // False if there is nothing to undo or redo.
    bool undo();
    bool redo();
    void reload();

    // Asks the solver what the screen and the open hints still lack, if anything. Says whether it did.
    bool catch_up();
    // False if no further hint is left.
    bool deepen_hints();
    void close_hints();
    // Returns why the claim did not win, or nothing.
    std::string claim_safety();
    // Empty after a claim, or if the player cancelled it.
    [[nodiscard]] api::WhyItBroke why_it_broke() const;

private:
    [[nodiscard]] api::Position position() const;
    void go_to(api::Moves moves);
    void show(api::Screen screen);
    void fetch_hints();

    Session* session_;
    std::string id_;
    api::Moves trace_;
    std::vector<api::Moves> positions_{{}};
    std::size_t present_ = 0;
    std::size_t hint_depth_ = 0;
    bool is_caught_up_ = false;
    api::Screen screen_;
    api::Hints hints_;
};

}  // namespace interleave::terminal
