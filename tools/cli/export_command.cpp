// `interleave export`: writes a level as a model for another checker.
#include <ostream>

#include "src/promela/export.h"
#include "tools/cli/commands.h"
#include "tools/cli/framework/inputs.h"
#include "tools/cli/program_input.h"

namespace interleave::cli {
namespace {

ExitCode run_export(const Arguments& arguments, std::ostream& out) {
    const std::string lack = "the model can't have objects, calls through delegates, or threads that the code starts";
    refuse_program(arguments.text("LEVEL"), "`export`", lack);
    const Loaded loaded = load_level_or_program(arguments);
    if (!std::holds_alternative<Program>(loaded))
        throw InputError("this level needs the language of programs: " + lack);
    out << promela::export_model(std::get<Program>(loaded));
    return ExitCode::success;
}

}  // namespace

Command export_command() {
    return {
        .name = "export",
        .summary = "write a level as a model for SPIN",
        .description =
            "Writes the level in Promela to standard output. SPIN finds an error in the model exactly when the level "
            "is winnable. What Promela can't express, such as caches or `long`, is refused by name.",
        .operands = {level_operand()},
        .groups = {{"Output", {{.name = "format", .help = "the model's language", .choices = {"promela"}}}},
                   override_options()},
        .examples = {"export 3-deadlocks --format promela"},
        .run = run_export,
    };
}

}  // namespace interleave::cli
