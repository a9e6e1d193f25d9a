#include "game/core/loading.h"

#include "game/core/levels/level_board.h"
#include "game/core/programs/program_board.h"
#include "solver/program/load.h"

namespace interleave::game {
namespace {

// A file of tests has no `Main`, so its first test is played.
Script with_an_entry(Script script) {
    if (!script.options.entry.empty()) return script;
    const compiler::Project project(script.files);
    if (project.has_main()) return script;
    const std::vector<compiler::TestCase> tests = project.tests();
    if (!tests.empty()) script.options.entry = tests.front().name;
    return script;
}

}  // namespace

std::shared_ptr<const Playable> load_playable(const Script& script, const Manual& manual) {
    const bool is_program = program::is_program_path(script.files.front().name);
    // The options of programs say nothing to the levels that lie in the same folder.
    Script chosen = is_program ? with_an_entry(script) : Script{{script.files.front()}, {"", script.options.overrides}};
    program::Loaded loaded = program::load(chosen.files, chosen.options);
    if (auto* level = std::get_if<Program>(&loaded)) return playable_level(std::move(*level), manual);
    return playable_program(std::move(chosen), std::get<program::LoadedProgram>(std::move(loaded)), manual);
}

}  // namespace interleave::game
