// One attempt at a level: its positions, for undo and redo, and the core's answers about the present one.
#pragma once
#include <memory>
#include <string>
#include <vector>

#include "game/terminal/session.h"

namespace interleave::terminal {

using Moves = std::vector<std::string>;

// All of these throw Refusal.
class Attempt {
public:
    Attempt(Session& session, std::string id);
    Attempt(const Attempt&) = delete;
    Attempt& operator=(const Attempt&) = delete;
    ~Attempt();

    [[nodiscard]] const Json& screen() const;
    [[nodiscard]] const Json& hints() const;  // those given away so far
    [[nodiscard]] const Json* hint_of_kind(const std::string& kind) const;
    [[nodiscard]] bool is_won() const;

    void add(const Moves& moves);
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

private:
    struct Answers;

    [[nodiscard]] Json position() const;
    void go_to(Moves moves);
    void fetch_hints();

    Session* session_;
    std::string id_;
    std::vector<Moves> positions_{{}};
    std::size_t present_ = 0;
    bool is_hinted_ = false;
    std::size_t hint_depth_ = 0;
    bool is_caught_up_ = false;
    std::unique_ptr<Answers> answers_;
};

}  // namespace interleave::terminal
