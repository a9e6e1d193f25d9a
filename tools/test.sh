#!/usr/bin/env bash
# Installs what the tests need, builds them, and runs them.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
source tools/scripts/common.sh

usage="Usage: tools/test.sh [--full] [--lint] [--sanitize]
  --full      run the long sweeps too, not only a sample of each
  --lint      also run the linters, and treat compiler warnings as errors
  --sanitize  also run the tests under ASan and UBSan, and the threaded ones under TSan"

lint=OFF
sanitizers=()
needs=(build test)
for option in "$@"; do
    case $option in
        --full) export INTERLEAVE_TIER=full ;;
        --lint) lint=ON needs+=(lint) ;;
        --sanitize) sanitizers=(address thread) needs+=(sanitize) ;;
        --help | -h) echo "$usage" && exit ;;
        *) echo "$usage" >&2 && exit 2 ;;
    esac
done

# run_tests FOLDER [CTEST_OPTION...]
run_tests() {
    ctest --test-dir "$1" --parallel "$jobs" --output-on-failure --no-tests=error "${@:2}"
}

lint_and_build_sanitized() {
    # The lowest priority: this only fills the cores that the main build and its tests leave idle.
    renice --priority 19 --pid "$BASHPID" >/dev/null
    for sanitizer in "${sanitizers[@]}"; do
        announce "Building for the $sanitizer sanitizer"
        configure "build-$sanitizer" -DINTERLEAVE_SANITIZE="$sanitizer" -DCMAKE_BUILD_TYPE=Sanitize \
            -DCMAKE_CXX_COMPILER=clang++-19 -DINTERLEAVE_WEB=OFF -DINTERLEAVE_MPI=OFF --no-warn-unused-cli
        build "build-$sanitizer" sanitized_tests
    done
    [[ $lint == OFF ]] || tools/lint.sh --only c++
}

install_packages "${needs[@]}"

announce "Building"
configure build -DINTERLEAVE_TESTS=ON -DINTERLEAVE_WARNINGS_AS_ERRORS=$lint
# Its own process group, so that it ends with this script, compilers and all.
set -m
lint_and_build_sanitized >build/checks.log 2>&1 </dev/null &
checks=$!
set +m
trap 'kill -- -$checks 2>/dev/null || true' EXIT
build build

announce "Testing"
run_tests build | tee build/tests.log
[[ $lint == OFF ]] || tools/lint.sh --only scripts
[[ $lint == ON || ${#sanitizers[@]} -gt 0 ]] || exit 0

announce "Waiting for the other checks"
tail --lines=+1 --follow --pid=$checks build/checks.log &
status=0
wait $checks || status=$?
wait
((status == 0)) || exit $status

for sanitizer in "${sanitizers[@]}"; do
    announce "Testing under the $sanitizer sanitizer"
    run_tests "build-$sanitizer" --label-regex '^sanitized$' | sed "s/tests passed,/passed under the $sanitizer sanitizer,/"
done

announce "All checks passed"
grep 'tests passed' build/tests.log
