// The options that every command has.
#include "tools/cli/framework/command.h"

namespace interleave::cli {

std::vector<OptionGroup> option_groups_of(const Command& command) {
    std::vector<OptionGroup> groups = command.groups;
    groups.push_back({"General",
                      {
                          {.name = "verbose", .help = "log what is being done on standard error", .letter = 'v'},
                          {.name = "help", .help = "show the command's help", .letter = 'h'},
                      }});
    return groups;
}

std::vector<Option> options_of(const Command& command) {
    std::vector<Option> options;
    for (const OptionGroup& group : option_groups_of(command)) {
        options.insert(options.end(), group.options.begin(), group.options.end());
    }
    return options;
}

}  // namespace interleave::cli
