// The game in a terminal: one more view of the core's requests and responses.
#pragma once
#include <functional>
#include <string>

#include "solver/search/options.h"

namespace interleave::terminal {

// A JSON request to its JSON response. It is called one request at a time, though not always on the same thread.
using Core = std::function<std::string(const std::string& request, const SearchOptions& options)>;

// Returns when the player quits. Throws InputError if there is no terminal.
void play(const Core& core, const SearchOptions& limits = {});

}  // namespace interleave::terminal
