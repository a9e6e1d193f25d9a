#!/usr/bin/env bash
# Installs what the build needs, builds build/interleave optimised, and solves a level.
# Arguments go to CMake, as in: tools/setup.sh -DINTERLEAVE_WEB=OFF
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
source tools/scripts/common.sh

install_packages build

announce "Building"
configure build -DCMAKE_BUILD_TYPE=Release -DINTERLEAVE_TESTS=OFF "$@"
build build

announce "build/interleave solve 3-deadlocks"
build/interleave solve 3-deadlocks
printf '\nReady. Next, try: build/interleave play\n'
