// Finds the faults in the user's declarations that count whether they are reached or not.
#pragma once

namespace interleave::csharp::tables {

struct World;

// It adds to the world's problems.
void check_declarations(World& world);

}  // namespace interleave::csharp::tables
