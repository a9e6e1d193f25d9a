// The locals of one process, and what they stand for in the call that is being written out.
#include "src/promela/locals.h"

namespace interleave::promela {

// Methods don't recurse, so all calls of one can share its variables.
Place Locals::place_of(int index) {
    if (const auto bound = activation_.bound.find(index); bound != activation_.bound.end()) return bound->second;
    const Local& local = activation_.body->locals[index];
    std::vector<std::string>& cells = cells_[{activation_.body, index}];
    if (cells.empty()) cells = variables_.declare(local.type, activation_.prefix + local.name, local.span);
    return {.cells = cells, .length = local.type.length()};
}

}  // namespace interleave::promela
