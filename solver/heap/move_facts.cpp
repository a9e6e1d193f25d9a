#include "solver/heap/move_facts.h"

namespace interleave::heap {

void write_facts(const runtime::Successor& successor, std::vector<std::uint32_t>& row) {
    const runtime::Move& move = successor.move;
    row.clear();
    const auto put = [&](auto... items) { (row.push_back(static_cast<std::uint32_t>(items)), ...); };
    put(move.kind, move.stale, move.variable, move.position, successor.result, successor.win.has_value(),
        successor.win.value_or(WinKind{}), successor.cut_at, successor.makes_progress, successor.is_timeout,
        successor.milliseconds, move.choice.size());
    for (const int choice : move.choice) put(choice);
    for (const char letter : successor.cause) put(static_cast<unsigned char>(letter));
}

runtime::Successor read_facts(Words row) {
    runtime::Successor successor;
    runtime::Move& move = successor.move;
    auto next = row.begin();
    const auto take = [&]<class... Items>(Items&... items) {
        ((items = static_cast<Items>(static_cast<std::int32_t>(*next++))), ...);
    };
    bool wins = false;
    WinKind win{};
    std::size_t choices = 0;
    take(move.kind, move.stale, move.variable, move.position, successor.result, wins, win, successor.cut_at,
         successor.makes_progress, successor.is_timeout, successor.milliseconds, choices);
    if (wins) successor.win = win;
    move.choice.resize(choices);
    for (int& choice : move.choice) take(choice);
    while (next != row.end()) successor.cause += static_cast<char>(*next++);
    return successor;
}

std::uint32_t word_of(const runtime::Standing& standing) {
    std::uint32_t word = 0;
    for (const bool bit : {standing.at_noncritical_section, standing.in_critical_section, standing.is_owed_progress,
                           standing.has_pending_write, standing.has_timed_wait, standing.has_step})
        word = (word << 1) | (bit ? 1 : 0);
    return word;
}

}  // namespace interleave::heap
