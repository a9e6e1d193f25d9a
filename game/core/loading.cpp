#include "game/core/loading.h"

#include "game/core/levels/level_board.h"
#include "game/core/programs/program_board.h"
#include "solver/program/load.h"

namespace interleave::game {

Script with_an_entry(Script script) {
    if (!script.options.entry.empty() || !program::is_program_path(script.files.front().name)) return script;
    const compiler::Project project(script.files);
    if (project.has_main()) return script;
    const std::vector<compiler::TestCase> tests = project.tests();
    if (!tests.empty()) script.options.entry = tests.front().name;
    return script;
}

std::shared_ptr<const Playable> load_playable(const Script& script, const Manual& manual) {
    Script chosen = with_an_entry(script);
    program::Loaded loaded = program::load(chosen.files, chosen.options);
    if (auto* level = std::get_if<Program>(&loaded)) return playable_level(std::move(*level), manual);
    return playable_program(std::move(chosen), std::get<program::LoadedProgram>(std::move(loaded)), manual);
}

}  // namespace interleave::game
