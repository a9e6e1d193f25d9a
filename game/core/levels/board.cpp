#include "game/core/levels/board.h"

#include <algorithm>
#include <set>

#include "game/core/levels/tooltips.h"
#include "src/code/code.h"

namespace interleave::game {
namespace {

std::vector<int> lines_of_method(const Listing& listing, const Method& method) {
    int first = listing.line_of(method.span);
    while (first > 1 && listing.is_comment(first - 1)) --first;
    return listing.lines_in(
        {listing.source().line_span(first).begin, std::max(method.span.end, method.body.block.span.end)});
}

std::vector<int> methods_reached_from(const Machine& machine, int function) {
    const std::vector<Function>& functions = machine.code().functions;
    std::set<int> methods;
    std::set<int> seen;
    for (std::vector<int> left{function}; !left.empty();) {
        const Function& next = functions[left.back()];
        left.pop_back();
        if (next.method != nullptr) methods.insert(static_cast<int>(next.method - machine.program().methods.data()));
        for (const int callee : next.callees) {
            if (seen.insert(callee).second) left.push_back(callee);
        }
    }
    return {methods.begin(), methods.end()};
}

std::vector<int> lines_outside_methods(const Board& board) {
    const Program& program = board.machine.program();
    std::set<int> hidden;
    for (const std::vector<int>& lines : board.method_lines) hidden.insert(lines.begin(), lines.end());
    // No thread shows the methods that only a condition calls.
    const Code& code = board.machine.code();
    for (const std::vector<int>* conditions : {&code.invariants, &code.conditions}) {
        for (const int function : *conditions) {
            for (const int method : methods_reached_from(board.machine, function)) {
                for (const int line : board.method_lines[method]) hidden.erase(line);
            }
        }
    }
    for (const Global& global : program.globals) hidden.erase(board.listing.line_of(global.span));
    const auto is_blank = [&](int line) { return program.source.trimmed_line(line).empty(); };
    std::vector<int> lines;
    for (const int line : board.listing.lines_in(program.global_code.value_or(Span{}))) {
        const bool is_spare = is_blank(line) && (lines.empty() || is_blank(lines.back()));
        if (!hidden.contains(line) && !is_spare) lines.push_back(line);
    }
    if (!lines.empty() && is_blank(lines.back())) lines.pop_back();
    return lines;
}

}  // namespace

Board::Board(Machine compiled, const Manual& entries)
    : manual(&entries),
      machine(std::move(compiled)),
      listing(machine.program().source, &machine.program()),
      tooltips(line_tooltips(machine, listing, entries)) {
    const Code& code = machine.code();
    for (const Method& method : machine.program().methods) method_lines.push_back(lines_of_method(listing, method));
    for (const int body : code.bodies) callees.push_back(methods_reached_from(machine, body));
    global_lines = lines_outside_methods(*this);
    has_long_statement = std::ranges::any_of(count_accesses(code), [](int accesses) { return accesses > 1; });
    has_wake = std::ranges::any_of(code.instructions, [&](const Instruction& instruction) {
        return instruction.builtin == Builtin::monitor_wait_timed ||
               (instruction.builtin == Builtin::monitor_wait && machine.rules().allow_spurious_wakeup);
    });
}

}  // namespace interleave::game
