#include "game/core/levels/thread_view.h"

#include <algorithm>
#include <map>
#include <set>

#include "game/core/levels/move_text.h"
#include "game/core/levels/shared_view.h"
#include "game/core/model/pieces.h"
#include "src/describe/describe.h"
#include "src/describe/describe_expansion.h"
#include "src/describe/describe_memory.h"
#include "src/describe/describe_wait.h"
#include "src/language/value_text.h"
#include "src/machine/reorder.h"

namespace interleave::game {
namespace {

api::Control control_view(const Machine& machine, const Control& control) {
    api::Control view{.reason = unless_empty(control.reason), .prompt = unless_empty(control.prompt)};
    for (const ControlOption& option : control.options) {
        view.options.push_back({option.label, move_texts(machine, option.moves)});
    }
    return view;
}

// For each line of a run, the line to show in its place. Empty unless each statement has one line to itself.
std::map<int, int> lines_in_run_order(const Board& board, const ThreadState& thread) {
    const Code& code = board.machine.code();
    const std::optional<RunPosition> place = run_position(code, thread);
    if (!place) return {};
    std::vector<int> written;
    std::vector<int> shown;
    for (const RunMember& member : place->run->members) {
        const Span span = code.statements[member.statement].span;
        const int line = board.listing.line_of(span);
        if (line != board.listing.last_line_of(span) || (!written.empty() && written.back() == line)) return {};
        if (std::ranges::count(place->order, std::ssize(written) + 1) == 0) shown.push_back(line);
        written.push_back(line);
    }
    for (const Value member : place->order.subspan(place->current)) shown.push_back(written[member - 1]);
    std::map<int, int> replacements;
    for (std::size_t i = 0; i < written.size(); ++i) replacements[written[i]] = shown[i];
    return replacements;
}

std::map<int, api::LineMark> marks_of(const Board& board, const ThreadState& thread) {
    const Code& code = board.machine.code();
    std::map<int, api::LineMark> marks;
    for (const FramePlace& frame : frames_of(thread)) {
        marks.emplace(board.listing.line_of(code.statement_at(frame.pc).span),
                      marks.empty() ? api::LineMark::active : api::LineMark::caller);
    }
    return marks;
}

std::vector<api::Line> lines_view(const Board& board, const State& state, ThreadId thread,
                                  const std::vector<RunEntry>& run) {
    const Thread& declared = board.machine.program().threads[thread];
    std::vector<int> lines = board.listing.lines_in(declared.code);
    std::set<int> method_starts;
    for (const int method : board.callees[declared.body]) {
        const std::vector<int>& own = board.method_lines[method];
        const bool shares_a_line = !lines.empty() && lines.back() == own.front();
        method_starts.insert(own.front());
        lines.insert(lines.end(), own.begin() + (shares_a_line ? 1 : 0), own.end());
    }
    const std::map<int, int> replacements = lines_in_run_order(board, state.threads[thread]);
    const std::map<int, api::LineMark> marks = marks_of(board, state.threads[thread]);
    const auto line_of_entry = [&](const RunEntry& entry) { return board.listing.line_of(entry.statement); };
    std::vector<api::Line> views;
    for (const int place : lines) {
        const int line = replacements.contains(place) ? replacements.at(place) : place;
        api::Line& view = views.emplace_back(
            line_view(board.listing, board.tooltips, line, active_statement(board.machine, state, thread)));
        if (marks.contains(line)) view.mark = marks.at(line);
        view.starts_method = method_starts.contains(place);
        const auto entry = std::ranges::find(run, line, line_of_entry);
        if (entry != run.end()) view.run_index = static_cast<int>(entry - run.begin());
    }
    return views;
}

std::vector<api::Instruction> expansion_view(const Machine& machine, const ThreadState& thread) {
    using Kind = ExpandedInstruction::Kind;
    using Status = ExpandedInstruction::Status;
    static const std::map<Kind, api::InstructionKind> kinds{{Kind::read, api::InstructionKind::read},
                                                            {Kind::compute, api::InstructionKind::compute},
                                                            {Kind::write, api::InstructionKind::write},
                                                            {Kind::call, api::InstructionKind::call},
                                                            {Kind::test, api::InstructionKind::test}};
    static const std::map<Status, api::InstructionStatus> statuses{{Status::done, api::InstructionStatus::done},
                                                                   {Status::next, api::InstructionStatus::next},
                                                                   {Status::later, api::InstructionStatus::later}};
    std::vector<api::Instruction> views;
    for (const ExpandedInstruction& instruction : expand_statement(machine, thread)) {
        views.push_back({.kind = kinds.at(instruction.kind),
                         .text = (instruction.kind == Kind::test ? "test " : "") + instruction.text,
                         .subject = instruction.text,
                         .shared = instruction.is_shared,
                         .status = statuses.at(instruction.status)});
    }
    return views;
}

std::vector<api::Variable> locals_view(const Playthrough& play, ThreadId thread) {
    const Machine& machine = play.machine();
    const std::vector<TypedValue> before = typed_locals(machine, play.state_after(play.last_action()).threads[thread]);
    std::vector<api::Variable> views;
    for (const TypedValue& local : typed_locals(machine, play.state().threads[thread])) {
        const bool was_there = views.size() < before.size() && before[views.size()].name == local.name;
        views.push_back(variable_view(local.name, type_text(machine.program(), local.type), local.value,
                                      was_there ? before[views.size()].value : local.value));
    }
    return views;
}

void add_private_values(const Playthrough& play, ThreadId thread, api::ThreadView& view) {
    view.locals = locals_view(play, thread);
    for (const Temporary& value : temporaries(play.machine(), play.state().threads[thread])) {
        view.temporaries.push_back({value.name, value.of, value.value});
    }
    for (const NamedValue& write : pending_writes(play.machine(), play.state(), thread)) {
        view.cache.push_back({write.name, write.value});
    }
    for (const NamedValue& kept : hoisted_values(play.machine(), play.state(), thread)) {
        view.hoisted.push_back({kept.name, kept.value});
    }
}

void add_controls(const Board& board, const ThreadControls& controls, api::ThreadView& view) {
    const auto shown = [&](const Control& control) { return control_view(board.machine, control); };
    view.controls = {.advance = shown(controls.advance),
                     .advance_inside = shown(controls.advance_inside),
                     .wake = shown(controls.wake),
                     .write_through = shown(controls.write_through),
                     .stale = shown(controls.stale),
                     .hoist = shown(controls.hoist)};
    for (const RunEntry& entry : controls.run) {
        view.run.push_back({board.listing.line_of(entry.statement), excerpt(board.listing.source(), entry.statement),
                            shown(entry.up), shown(entry.down)});
    }
}

api::ThreadStatus status_of(const ThreadState& thread, bool is_blocked) {
    if (thread.pc == ThreadState::ended) return api::ThreadStatus::ended;
    if (thread.pc == ThreadState::not_started) return api::ThreadStatus::not_started;
    return is_blocked ? api::ThreadStatus::blocked : api::ThreadStatus::ready;
}

}  // namespace

api::ThreadView thread_view(const Board& board, const Playthrough& play, ThreadId thread,
                            const ThreadControls& controls) {
    const Machine& machine = board.machine;
    const State& state = play.state();
    const ThreadState& own = state.threads[thread];
    const std::optional<Wait> wait = describe_wait(machine, state, thread);
    api::ThreadView view{.name = machine.program().threads[thread].name,
                         .status = status_of(own, wait.has_value()),
                         .background = machine.program().threads[thread].is_background,
                         .in_critical_section = machine.standing(state, thread).in_critical_section,
                         .lines = lines_view(board, state, thread, controls.run),
                         .mid_statement = is_mid_statement(machine.code(), own),
                         .expansion = expansion_view(machine, own)};
    if (wait) view.blocked = api::Blocked{wait->clause + ".", wait->on, {wait->holders.begin(), wait->holders.end()}};
    if (const auto active = active_statement(machine, state, thread)) view.active_line = board.listing.line_of(*active);
    add_private_values(play, thread, view);
    add_controls(board, controls, view);
    return view;
}

}  // namespace interleave::game
