#!/usr/bin/env bash
# Builds targets for the loop of editing and testing: file by file, unoptimised, into build-dev/.
# Usage: tools/dev.sh [TARGET...]      such as interleave or machine_test; by default, all
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
source tools/scripts/common.sh

install_packages build test develop
[[ -e build-dev/build.ninja ]] ||
    configure build-dev -DCMAKE_BUILD_TYPE=Debug -DCMAKE_CXX_FLAGS_DEBUG=-g1 -DCMAKE_UNITY_BUILD=OFF \
        -DINTERLEAVE_PRECOMPILE=ON -DINTERLEAVE_WARNINGS_AS_ERRORS=ON -DCMAKE_EXE_LINKER_FLAGS=-fuse-ld=mold
build build-dev "$@"
