// The labels of one process, and the jumps to them through any clean-ups.
#pragma once
#include <functional>
#include <string>
#include <vector>

#include "src/promela/transitions.h"

namespace interleave::promela {

class Jumps {
public:
    enum class Target : std::uint8_t { loop, switch_on, cleanup, body };

    Jumps(Transitions& out, Variables& variables) : out_(out), variables_(variables) {}

    // Writes a construct that a jump can leave, and then the label of its end.
    void within(Target target, const std::function<void()>& write);
    void with_cleanup(const std::function<void()>& write, const std::function<void()>& clean_up);
    // A `break`, `continue` or `return`.
    void jump(StmtKind kind);

    // Both are about the innermost construct, which is a loop.
    void place_next_round();
    void leave_unless(const Term& test);

private:
    struct Label {
        std::string name;
        bool is_used = false;
    };

    struct Enclosure {
        Target target = Target::loop;
        Label end;            // for a cleanup, its start
        Label next;           // of a loop
        std::string pending;  // of a cleanup: the variable that says which jump is passing through
        std::vector<StmtKind> jumps;
    };

    void open(Target target);
    void go_to(Label& label);
    void place_label(const Label& label);

    Transitions& out_;
    Variables& variables_;
    std::vector<Enclosure> enclosures_;
    int labels_ = 0;
};

}  // namespace interleave::promela
