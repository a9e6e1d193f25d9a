// Workshop: a draft's errors, and the designer's check of it.
#include "game/core/model/script.h"
#include "game/core/views/handlers.h"
#include "game/core/views/parts.h"
#include "solver/program/load.h"

namespace interleave::game {
namespace {

std::vector<api::Problem> errors_view(const InputError& first, const std::string& text) {
    const auto* all = dynamic_cast<const compiler::CompileErrors*>(&first);
    if (all == nullptr) return {problem_view(first, &text)};
    std::vector<api::Problem> views;
    for (const compiler::CompileErrors::Error& each : all->errors()) views.push_back(problem_view(each.error, &text));
    return views;
}

bool is_program(const Script& script) {
    return program::is_program_path(script.files.front().name);
}

}  // namespace

api::ParsedDraft answer(Call& call, const api::WorkshopParseRequest& request) {
    const Script script = script_of(request.text, request.name, request.entry);
    api::ParsedDraft parsed{.is_program = is_program(script)};
    try {
        if (parsed.is_program) {
            for (const compiler::TestCase& test : compiler::Project(script.files).tests())
                parsed.tests.push_back(test.name);
        }
        const Level level = call.library().from_script(script);
        api::LevelView view;
        level.playable->describe(view);
        parsed.title = level.entry.title;
        parsed.warnings = std::move(view.warnings);
    } catch (const InputError& error) {
        parsed.errors = errors_view(error, request.text);
    }
    return parsed;
}

api::WorkshopReport answer(Call& call, const api::WorkshopRequest& request) {
    const Script script = script_of(request.text, request.name, request.entry);
    try {
        return call.library().from_script(script).playable->check(call.search());
    } catch (const InputError& error) {
        const std::string what = is_program(script) ? "program" : "level";
        return {.errors = errors_view(error, request.text),
                .text = "The " + what + " has an error: " + error.cause() + "."};
    }
}

}  // namespace interleave::game
