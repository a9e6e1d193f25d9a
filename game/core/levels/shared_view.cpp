#include "game/core/levels/shared_view.h"

#include <algorithm>

#include "game/core/levels/move_text.h"
#include "game/core/levels/tooltips.h"
#include "game/core/model/pieces.h"
#include "src/code/code.h"
#include "src/describe/describe.h"
#include "src/describe/describe_memory.h"
#include "src/language/value_text.h"

namespace interleave::game {
namespace {

// Of a long array, the first elements and those that have changed; the rest are counted.
void add_global(const Playthrough& play, int index, const Manual& manual, std::vector<api::SharedVariable>& views) {
    constexpr int always_shown = 32;
    const Machine& machine = play.machine();
    const Global& global = machine.program().globals[index];
    const auto add = [&](const std::string& name, const std::string& value, const std::string& was) {
        views.push_back(
            {variable_view(name, type_text(machine.program(), global.type.element()), value, was),
             global.type.element().kind() == TypeKind::object ? api::SharedKind::object : api::SharedKind::variable,
             tooltip_view(global_tooltip(global, manual))});
    };
    const State& before = play.state_after(play.last_action());
    int hidden = 0;
    for (Element element{index}; element.index < (global.type.is_array() ? global.type.length() : 1); ++element.index) {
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

// A field, a half or an element that is not shown gets a row of its own.
api::SharedVariable& row_for(const History& history, const Machine& machine, const Manual& manual,
                             std::vector<api::SharedVariable>& views) {
    const auto found = std::ranges::find(views, history.name, &api::SharedVariable::name);
    if (found != views.end()) return *found;
    const Global& global = machine.program().globals[machine.code().layout.element_at(history.location).global];
    views.push_back({{history.name, "", history.writes.back().value},
                     api::SharedKind::variable,
                     tooltip_view(global_tooltip(global, manual))});
    return views.back();
}

std::vector<api::KeptWrite> history_view(const Machine& machine, const History& history,
                                         std::span<const ThreadControls> controls) {
    std::vector<api::KeptWrite> writes;
    for (const History::Write& write : history.writes)
        writes.push_back({write.value, {write.readers.begin(), write.readers.end()}});
    for (const ThreadControls& own : controls) {
        for (const ControlOption& option : own.stale.options) {
            if (option.stale_at != history.location) continue;
            const Move& move = option.moves.front();
            const std::size_t age = std::min<std::size_t>(move.stale, writes.size() - 1);
            writes[writes.size() - 1 - age].picks.push_back(
                {move.thread,
                 machine.program().threads[move.thread].name + ": " + option.label,
                 {move_text(machine, move)}});
        }
    }
    return writes;
}

}  // namespace

api::Variable variable_view(const std::string& name, const std::string& type, const std::string& value,
                            const std::string& was) {
    return {name, type, value, was == value ? std::nullopt : std::optional(was)};
}

std::vector<api::SharedVariable> shared_view(const Playthrough& play, std::span<const ThreadControls> controls,
                                             const Manual& manual) {
    const Program& program = play.machine().program();
    std::vector<api::SharedVariable> views;
    for (int global = 0; global < std::ssize(program.globals); ++global) add_global(play, global, manual, views);
    for (const History& history : histories_in(play.machine(), play.state()))
        row_for(history, play.machine(), manual, views).history = history_view(play.machine(), history, controls);
    for (const Constant& constant : program.constants) {
        const std::string value = value_text(program, constant.type, {&constant.value, 1});
        views.push_back({variable_view(constant.name, type_text(program, constant.type), value, value),
                         api::SharedKind::constant, tooltip_view(constant_tooltip())});
    }
    return views;
}

}  // namespace interleave::game
