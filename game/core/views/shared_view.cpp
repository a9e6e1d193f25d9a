#include "game/core/views/shared_view.h"

#include "game/core/model/tooltips.h"
#include "game/core/views/parts.h"
#include "src/code/code.h"
#include "src/describe/describe.h"
#include "src/language/value_text.h"

namespace interleave::game {
namespace {

// Of a long array, the first elements and those that have changed; the rest are counted.
void add_global(const Playthrough& play, int index, const Manual& manual, std::vector<api::SharedVariable>& views) {
    constexpr int always_shown = 32;
    const Machine& machine = play.machine();
    const Global& global = machine.program().globals[index];
    const auto add = [&](const std::string& name, const std::string& value, const std::string& was) {
        views.push_back({variable_view(name, type_text(machine.program(), global.type.element()), value, was),
                         global.type.kind == TypeKind::object ? api::SharedKind::object : api::SharedKind::variable,
                         tooltip_view(global_tooltip(global, manual))});
    };
    const State& before = play.state_after(play.last_action());
    int hidden = 0;
    for (Element element{index}; element.index < (global.type.is_array() ? global.type.length : 1); ++element.index) {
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

api::Variable variable_view(const std::string& name, const std::string& type, const std::string& value,
                            const std::string& was) {
    return {name, type, value, was == value ? std::nullopt : std::optional(was)};
}

std::vector<api::SharedVariable> shared_view(const Playthrough& play, const Manual& manual) {
    const Program& program = play.machine().program();
    std::vector<api::SharedVariable> views;
    for (int global = 0; global < std::ssize(program.globals); ++global) add_global(play, global, manual, views);
    for (const Constant& constant : program.constants) {
        const std::string value = value_text(program, constant.type, {&constant.value, 1});
        views.push_back({variable_view(constant.name, type_text(program, constant.type), value, value),
                         api::SharedKind::constant, tooltip_view(constant_tooltip())});
    }
    return views;
}

}  // namespace interleave::game
