// `interleave ctf replay`: checks a saved match against the rules.
#include <nlohmann/json.hpp>
#include <ostream>

#include "src/ctf/describe.h"
#include "src/ctf/puzzle.h"
#include "src/ctf/trace_file.h"
#include "tools/cli/commands.h"
#include "tools/cli/ctf_common.h"
#include "tools/cli/framework/inputs.h"
#include "tools/cli/framework/output.h"

namespace interleave::cli {
namespace {

ExitCode run_ctf_replay(const Arguments& arguments, std::ostream& out) {
    if (arguments.text("BOARD") == "-" && arguments.text("TRACE") == "-") {
        throw UsageError("only one of BOARD and TRACE can come from standard input");
    }
    const NamedBoard board = load_board(arguments);
    const Input input = read_input(arguments.text("TRACE"), JsonFile::max_bytes);
    const JsonFile file(input.name, input.bytes);
    const ctf::Rules rules(board.board, settings_from(arguments, ctf::recorded_settings(file, board.settings)));
    const auto outcome =
        arguments.has("outcome") ? std::optional(ctf::read_outcome(arguments.text("outcome"))) : std::nullopt;
    const ctf::Match match = ctf::replay(rules, file, outcome);
    if (arguments.has("json")) {
        nlohmann::ordered_json document = result_json(match);
        document["length"] = match.trace().size();
        print_json(out, document);
    } else {
        out << board_summary(board) << "; " << describe(rules.settings()) << '\n';
        print_turns(out, match);
        out << describe_result(match) << '\n';
    }
    return match.outcome() ? ExitCode::success : ExitCode::mismatch;
}

}  // namespace

Command ctf_replay_command() {
    return {
        .name = "ctf replay",
        .summary = "check a match's trace against the rules, and print its outcome",
        .description =
            "Uses the strategies that the trace's file records, unless options replace them. The exit code is 0 for a "
            "whole match, 1 for one that has not ended, and 2 for an illegal try.",
        .operands =
            {board_operand(),
             {.name = "TRACE",
              .help = "what `ctf run --json` or `ctf solve --json` printed, or a list of tries; - for standard input"}},
        .groups = {strategy_options(),
                   {"Input and output",
                    {{.name = "outcome",
                      .help = "which of the traces of `ctf solve` to replay",
                      .choices = {"red", "blue", "draw"}},
                     json_option()}}},
        .examples = {"ctf replay skirmish match.json"},
        .run = run_ctf_replay,
    };
}

}  // namespace interleave::cli
