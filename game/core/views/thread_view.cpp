#include "game/core/views/thread_view.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "game/core/model/controls.h"
#include "game/core/model/move_text.h"
#include "game/core/model/tooltips.h"
#include "game/core/views/parts.h"
#include "src/describe/describe.h"
#include "src/describe/describe_expansion.h"
#include "src/describe/describe_wait.h"
#include "src/language/value_text.h"
#include "src/machine/reorder.h"

namespace interleave::game {
namespace {

Json control_view(const Control& control) {
    Json view;
    Json& options = view["options"] = Json::array();
    for (const ControlOption& option : control.options) {
        options.push_back({{"label", option.label}, {"moves", move_texts(option.moves)}});
    }
    view["reason"] = text_or_null(control.reason);
    view["prompt"] = text_or_null(control.prompt);
    return view;
}

Json variable_view(const std::string& name, const std::string& type, const std::string& value, const std::string& was) {
    return {{"name", name}, {"type", type}, {"value", value}, {"was", was == value ? Json() : Json(was)}};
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
        if (std::ranges::count(place->order, std::ssize(written)) == 0) shown.push_back(line);
        written.push_back(line);
    }
    for (const int member : std::span(place->order).subspan(place->current)) shown.push_back(written[member]);
    std::map<int, int> replacements;
    for (std::size_t i = 0; i < written.size(); ++i) replacements[written[i]] = shown[i];
    return replacements;
}

std::map<int, const char*> marks_of(const Board& board, const ThreadState& thread) {
    const Code& code = board.machine.code();
    std::map<int, const char*> marks;
    int statement = thread.pc < 0 ? -1 : code.instructions[thread.pc].statement;
    for (; statement >= 0; statement = code.statements[statement].caller) {
        marks.emplace(board.listing.line_of(code.statements[statement].span), marks.empty() ? "active" : "caller");
    }
    return marks;
}

Json lines_view(const Board& board, const State& state, int thread, const std::vector<RunEntry>& run) {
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
    const std::map<int, const char*> marks = marks_of(board, state.threads[thread]);
    const auto line_of_entry = [&](const RunEntry& entry) { return board.listing.line_of(entry.statement); };
    Json views = Json::array();
    for (const int place : lines) {
        const int line = replacements.contains(place) ? replacements.at(place) : place;
        Json& view = views.emplace_back(line_view(board, line, active_statement(board.machine, state, thread)));
        if (marks.contains(line)) view["mark"] = marks.at(line);
        if (method_starts.contains(place)) view["starts_method"] = true;
        const auto entry = std::ranges::find(run, line, line_of_entry);
        if (entry != run.end()) view["run_index"] = entry - run.begin();
    }
    return views;
}

Json expansion_view(const Machine& machine, const ThreadState& thread) {
    constexpr std::array kinds{"read", "compute", "write", "call", "test"};
    constexpr std::array statuses{"done", "next", "later"};
    Json views = Json::array();
    for (const ExpandedInstruction& instruction : expand_statement(machine, thread)) {
        views.push_back({{"kind", kinds.at(static_cast<std::size_t>(instruction.kind))},
                         {"text", instruction.text},
                         {"shared", instruction.is_shared},
                         {"status", statuses.at(static_cast<std::size_t>(instruction.status))}});
    }
    return views;
}

Json locals_view(const Playthrough& play, int thread) {
    const Machine& machine = play.machine();
    const std::vector<TypedValue> before = typed_locals(machine, play.state_after(play.last_action()), thread);
    Json views = Json::array();
    for (const TypedValue& local : typed_locals(machine, play.state(), thread)) {
        const bool was_there = views.size() < before.size() && before[views.size()].name == local.name;
        views.push_back(variable_view(local.name, type_text(machine.program(), local.type), local.value,
                                      was_there ? before[views.size()].value : local.value));
    }
    return views;
}

void add_private_values(const Playthrough& play, int thread, Json& view) {
    view["locals"] = locals_view(play, thread);
    Json& held = view["temporaries"] = Json::array();
    for (const Temporary& value : temporaries(play.machine(), play.state().threads[thread])) {
        held.push_back({{"name", value.name}, {"of", value.of}, {"value", value.value}});
    }
    Json& cache = view["cache"] = Json::array();
    for (const NamedValue& write : pending_writes(play.machine(), play.state(), thread)) {
        cache.push_back({{"name", write.name}, {"value", write.value}});
    }
}

void add_controls(const Board& board, const ThreadControls& controls, Json& view) {
    Json& buttons = view["controls"];
    buttons["advance"] = control_view(controls.advance);
    buttons["advance_inside"] = control_view(controls.advance_inside);
    buttons["wake"] = control_view(controls.wake);
    buttons["write_through"] = control_view(controls.write_through);
    Json& run = view["run"] = Json::array();
    for (const RunEntry& entry : controls.run) {
        run.push_back({{"line", board.listing.line_of(entry.statement)},
                       {"text", excerpt(board.listing.source(), entry.statement)},
                       {"up", control_view(entry.up)},
                       {"down", control_view(entry.down)}});
    }
}

const char* status_of(const ThreadState& thread, bool is_blocked) {
    if (thread.pc == ThreadState::ended) return "ended";
    if (thread.pc == ThreadState::not_started) return "not-started";
    return is_blocked ? "blocked" : "ready";
}

// Of a long array, the first elements and those that have changed; the rest are counted.
void add_global(const Playthrough& play, int index, const Manual& manual, Json& views) {
    constexpr int always_shown = 32;
    const Machine& machine = play.machine();
    const Global& global = machine.program().globals[index];
    const auto add = [&](const std::string& name, const std::string& value, const std::string& was) {
        Json& view =
            views.emplace_back(variable_view(name, type_text(machine.program(), global.type.element()), value, was));
        view["kind"] = global.type.element().kind() == TypeKind::object ? "object" : "variable";
        view["tooltip"] = tooltip_view(global_tooltip(global, manual));
    };
    const State& before = play.state_after(play.last_action());
    int hidden = 0;
    for (Element element{index}; element.index < global.type.length(); ++element.index) {
        const std::string value = element_text(machine, play.state(), element);
        const std::string was = element_text(machine, before, element);
        if (element.index < always_shown || value != was ||
            value != element_text(machine, play.state_after(0), element)) {
            add(machine.code().layout.name_of(element), value, was);
        } else {
            ++hidden;
        }
    }
    const std::string rest = std::to_string(hidden) + " more, as they began";
    if (hidden > 0) add(global.name + "[...]", rest, rest);
}

}  // namespace

Json thread_view(const Board& board, Playthrough& play, int thread, Outcome outcome) {
    const Machine& machine = board.machine;
    const ThreadControls controls = controls_of(play, thread, outcome);
    const State& state = play.state();
    const ThreadState& own = state.threads[thread];
    const std::optional<Wait> wait = describe_wait(machine, state, thread);
    const std::optional<Span> active = active_statement(machine, state, thread);
    Json view;
    view["name"] = machine.program().threads[thread].name;
    view["status"] = status_of(own, wait.has_value());
    view["background"] = machine.program().threads[thread].is_background;
    view["in_critical_section"] = machine.standing(state, thread).in_critical_section;
    view["blocked"] = wait ? Json{{"text", wait->clause + "."}, {"on", wait->on}, {"by", wait->holders}} : Json();
    view["lines"] = lines_view(board, state, thread, controls.run);
    view["active_line"] = active ? Json(board.listing.line_of(*active)) : Json();
    view["mid_statement"] = is_mid_statement(machine.code(), own);
    view["expansion"] = expansion_view(machine, own);
    add_private_values(play, thread, view);
    add_controls(board, controls, view);
    return view;
}

Json shared_view(const Playthrough& play, const Manual& manual) {
    const Program& program = play.machine().program();
    Json views = Json::array();
    for (int global = 0; global < std::ssize(program.globals); ++global) add_global(play, global, manual, views);
    for (const Constant& constant : program.constants) {
        const std::string value = value_text(program, constant.type, {&constant.value, 1});
        Json& view = views.emplace_back(variable_view(constant.name, type_text(program, constant.type), value, value));
        view["kind"] = "constant";
        view["tooltip"] = tooltip_view(constant_tooltip());
    }
    return views;
}

}  // namespace interleave::game
