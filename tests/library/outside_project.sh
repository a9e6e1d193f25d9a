#!/usr/bin/env bash
# Installs the library, moves it, and builds the manual's example against it, away from the checkout.
# Usage: outside_project.sh CMAKE BUILD_FOLDER COMPILER
set -euo pipefail
cmake=$1 build=$2 compiler=$3
docs=$(cd "$(dirname "${BASH_SOURCE[0]}")/../../docs/researchers" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

"$cmake" --install "$build" --component library --prefix "$scratch/first place"
mv "first place" prefix
cp -r "$docs/examples/river-crossing" project

# The manual's first program uses the other headers, and so the rest of the archive.
awk '/^```/ { inside = !seen && $0 == "```cpp"; seen = seen || inside; next } inside' "$docs/library.md" >project/tour.cpp
cat >>project/CMakeLists.txt <<'END'
add_executable(tour tour.cpp)
target_link_libraries(tour PRIVATE Interleave::interleave)
END

"$cmake" -S project -B built -DCMAKE_PREFIX_PATH="$scratch/prefix" -DCMAKE_CXX_COMPILER="$compiler" \
    -DCMAKE_CXX_FLAGS="-Wall -Wextra -Werror"
"$cmake" --build built
built/river_crossing | tee crossing
built/tour | tee tour

grep -Fx "All are over, in 7 crossings." crossing
grep -Fx "failure in 5 moves" tour
# The manual shows the example and both outputs as they are.
manual=$(<"$docs/library.md")
for shown in project/river_crossing.cpp crossing tour; do
    [[ $manual == *"$(<"$shown")"* ]] || { echo "library.md does not show $shown as it is" >&2 && exit 1; }
done
