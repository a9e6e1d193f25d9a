// `interleave completion`: scripts for bash and zsh, which ask the program itself what may come next.
#include <algorithm>
#include <array>
#include <ostream>
#include <set>

#include "tools/cli/commands.h"
#include "tools/cli/framework/inputs.h"

namespace interleave::cli {
namespace {

constexpr std::string_view bash_script = R"sh(# bash completion for interleave
_interleave() {
    local current=${COMP_WORDS[COMP_CWORD]} word words=()
    # Bash breaks --option=value into three words.
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ $word == = ]] || words+=("$word")
    done
    [[ $current == = ]] && current=
    COMPREPLY=()
    while IFS= read -r word; do
        if [[ $word == :files ]]; then
            compopt -o filenames 2>/dev/null
            mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$current")
        elif [[ $word == "$current"* ]]; then
            COMPREPLY+=("$word")
        fi
    done < <("${COMP_WORDS[0]/#\~/$HOME}" completion next -- "${words[@]}" "$current" 2>/dev/null)
}
complete -F _interleave interleave
)sh";

constexpr std::string_view zsh_script = R"sh(#compdef interleave
_interleave() {
    local -a before=("${(@Q)words[2,CURRENT-1]}") next
    compset -P 1 '--*=' && before+=("${IPREFIX%=}")
    next=(${(f)"$(${~words[1]} completion next -- "${before[@]}" "$PREFIX" 2>/dev/null)"})
    local result=1
    compadd -- ${next:#:files} && result=0
    (( ${next[(Ie):files]} )) && _files && result=0
    return result
}
if [[ $funcstack[1] == _interleave ]]; then _interleave "$@"; else compdef _interleave interleave; fi
)sh";

// Tells the script to offer the names of files too.
constexpr std::string_view any_file = ":files";

using Candidates = std::set<std::string>;
using TypedWords = std::span<const std::string>;

const Option* option_spelt(const std::vector<Option>& options, const std::string& word) {
    const auto found = std::ranges::find_if(options, [&](const Option& option) {
        return word == "--" + option.name || word == std::string{'-', option.letter};
    });
    return found == options.end() ? nullptr : &*found;
}

Candidates value_candidates(const Option& option) {
    const bool is_path = std::ranges::any_of(std::array{"FILE", "DIR", "PATH", "TRACE"},
                                             [&](const char* kind) { return option.value == kind; });
    if (is_path) return {std::string(any_file)};
    return {option.choices.begin(), option.choices.end()};
}

Candidates operand_candidates(const Operand& operand) {
    if (operand.name == "SHELL") return {"bash", "zsh"};
    Candidates candidates;
    if (operand.name != "ID") candidates.emplace(any_file);
    const std::string type = operand.takes_level_id ? ".level" : operand.shipped_type;
    if (type.empty()) return candidates;
    for (const EmbeddedFile& file : shipped_inputs(type)) candidates.emplace(file.id());
    return candidates;
}

Candidates argument_candidates(const Command& command, TypedWords before, const std::string& current) {
    const std::vector<Option> options = options_of(command);
    std::size_t operands = 0;
    for (std::size_t at = 0; at < before.size(); ++at) {
        const Option* option = option_spelt(options, before[at]);
        if (option != nullptr && option->takes_value()) {
            if (++at == before.size()) return value_candidates(*option);
        } else if (before[at] == "-" || !before[at].starts_with('-')) {
            ++operands;
        }
    }
    if (!current.starts_with('-') && !command.operands.empty()) {
        if (operands < command.operands.size()) return operand_candidates(command.operands[operands]);
        if (command.operands.back().repeats) return operand_candidates(command.operands.back());
    }
    Candidates candidates;
    for (const Option& option : options) candidates.insert("--" + option.name);
    return candidates;
}

Candidates next_candidates(const std::vector<Command>& commands, TypedWords before, const std::string& current) {
    if (before.empty() && current.starts_with('-')) return {"--help", "--version"};
    std::string name;
    for (std::size_t at = 0; at < before.size(); ++at) {
        name += before[at];
        const auto command = std::ranges::find(commands, name, &Command::name);
        if (command != commands.end()) return argument_candidates(*command, before.subspan(at + 1), current);
        name += ' ';
    }
    Candidates candidates;
    for (const Command& command : commands) {
        if (!command.name.starts_with(name)) continue;
        candidates.insert(command.name.substr(name.size(), command.name.find(' ', name.size()) - name.size()));
    }
    return candidates;
}

ExitCode run_completion(const std::vector<Command>& commands, const Arguments& arguments, std::ostream& out) {
    const std::string shell = arguments.text("SHELL");
    const std::vector<std::string> words = arguments.all("WORD");
    if (shell == "next" && !words.empty()) {
        for (const std::string& word :
             next_candidates(commands, TypedWords(words).first(words.size() - 1), words.back())) {
            out << word << '\n';
        }
    } else if (shell == "bash" || shell == "zsh") {
        out << (shell == "bash" ? bash_script : zsh_script);
    } else {
        throw UsageError("SHELL is bash or zsh, not `" + shell + "`");
    }
    return ExitCode::success;
}

}  // namespace

Command completion_command(const std::vector<Command>& commands) {
    return {
        .name = "completion",
        .summary = "print a completion script for bash or zsh",
        .description =
            "Prints a script that completes commands, options and the ids of shipped levels. The packages "
            "install both scripts.",
        .operands = {{"SHELL", "bash or zsh"},
                     {.name = "WORD",
                      .help = "only for the scripts, which pass `next` and the words typed so far",
                      .is_optional = true,
                      .repeats = true}},
        .examples = {"completion bash > ~/.local/share/bash-completion/completions/interleave"},
        .run = [&commands](const Arguments& arguments,
                           std::ostream& out) { return run_completion(commands, arguments, out); },
    };
}

}  // namespace interleave::cli
