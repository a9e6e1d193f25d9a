// The labels of one process, and the jumps to them through any clean-ups.
#include "src/promela/jumps.h"

#include <algorithm>
#include <utility>

namespace interleave::promela {

void Jumps::within(Target target, const std::function<void()>& write) {
    open(target);
    write();
    place_label(enclosures_.back().end);
    enclosures_.pop_back();
}

void Jumps::place_next_round() {
    place_label(enclosures_.back().next);
}

void Jumps::leave_unless(const Term& test) {
    if (test.text == "true") return;
    Label& end = enclosures_.back().end;
    end.is_used = true;
    out_.emit(join({"if :: ", test.text, " :: else -> goto ", end.name, " fi"}));
}

// The clean-up is written once. A jump notes where it was going, and goes on from the clean-up's end.
void Jumps::with_cleanup(const std::function<void()>& write, const std::function<void()>& clean_up) {
    open(Target::cleanup);
    write();
    const Enclosure passed = std::move(enclosures_.back());
    enclosures_.pop_back();
    place_label(passed.end);
    clean_up();
    if (passed.jumps.empty()) return;
    variables_.add_line("byte " + passed.pending + ";", 1);
    out_.script().line("if");
    for (std::size_t i = 0; i < passed.jumps.size(); ++i) {
        out_.script().option(join({passed.pending, " == ", std::to_string(i + 1)}), out_.capture([&] {
            out_.emit(passed.pending + " = 0");
            jump(passed.jumps[i]);
        }));
    }
    out_.script().option("else", {});
    out_.emit("fi");
}

void Jumps::jump(StmtKind kind) {
    for (auto enclosure = enclosures_.rbegin();; ++enclosure) {
        if (enclosure->target == Target::cleanup) {
            std::vector<StmtKind>& jumps = enclosure->jumps;
            const auto index = std::find(jumps.begin(), jumps.end(), kind) - jumps.begin();
            if (index == std::ssize(jumps)) jumps.push_back(kind);
            out_.emit(join({enclosure->pending, " = ", number(index + 1)}));
        } else if (kind == StmtKind::return_from
                       ? enclosure->target != Target::body
                       : kind == StmtKind::continue_loop && enclosure->target != Target::loop) {
            continue;
        }
        const bool goes_round = kind == StmtKind::continue_loop && enclosure->target == Target::loop;
        go_to(goes_round ? enclosure->next : enclosure->end);
        return;
    }
}

void Jumps::open(Target target) {
    const std::string id = std::to_string(++labels_);
    const char* role = target == Target::cleanup ? "cleanup" : "done";
    enclosures_.push_back({.target = target, .end = {role + id}, .next = {"again" + id}, .pending = "jump" + id});
}

void Jumps::go_to(Label& label) {
    label.is_used = true;
    out_.emit("goto " + label.name);
}

void Jumps::place_label(const Label& label) {
    if (label.is_used) out_.emit(label.name + ": skip");
}

}  // namespace interleave::promela
