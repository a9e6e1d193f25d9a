#!/usr/bin/env bash
# Installs what the tests need, builds them, and runs them.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
source tools/scripts/common.sh

usage="Usage: tools/test.sh [--full] [--lint] [--sanitize] [STAGE...]
  --full      run the long sweeps too, not only a sample of each
  --lint      also run the linters, and treat compiler warnings as errors
  --sanitize  also run the tests under ASan and UBSan, and the threaded ones under TSan
  STAGE       run only these: build, tests, scripts, c++ (the linters), address, thread (the sanitizers)"

strict=OFF
stages=(tests)
named=()
for option in "$@"; do
    case $option in
        --full) export INTERLEAVE_TIER=full ;;
        --lint) strict=ON stages+=(scripts c++) ;;
        --sanitize) stages+=(address thread) ;;
        build | tests | scripts | c++ | address | thread) named+=("$option") ;;
        --help | -h) echo "$usage" && exit ;;
        *) echo "$usage" >&2 && exit 2 ;;
    esac
done
((${#named[@]} == 0)) || stages=("${named[@]}")

wants() {
    [[ " ${stages[*]} " == *" $1 "* ]]
}

needs=(build test)
sanitized='^sanitized$'
[[ ${INTERLEAVE_TIER:-} != full ]] || needs+=(browsers) sanitized='^sanitized'
sanitizers=()
for stage in "${stages[@]}"; do
    case $stage in
        scripts | c++) needs+=(lint) ;;
        address | thread) needs+=(sanitize) sanitizers+=("$stage") ;;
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
            -DCMAKE_CXX_COMPILER=clang++-19 -DINTERLEAVE_WEB=OFF -DINTERLEAVE_MPI=OFF \
            -DCMAKE_CXX_COMPILER_LAUNCHER=ccache --no-warn-unused-cli
        build "build-$sanitizer" sanitized_tests
    done
    if wants c++; then tools/lint.sh --only c++; fi
}

install_packages "${needs[@]}"
# ccache keeps its objects in the user's cache folder. With these, every checkout finds them, and so does the site's build.
export CMAKE_CXX_COMPILER_LAUNCHER=ccache CCACHE_NOHASHDIR=1
CCACHE_BASEDIR=$(pwd -P)
export CCACHE_BASEDIR

mkdir -p build
# Its own process group, so that it ends with this script, compilers and all.
set -m
lint_and_build_sanitized >build/checks.log 2>&1 </dev/null &
checks=$!
set +m
trap 'kill -- -$checks 2>/dev/null || true' EXIT

if wants build || wants tests; then
    announce "Building"
    configure build -DINTERLEAVE_TESTS=ON -DINTERLEAVE_WARNINGS_AS_ERRORS=$strict -DCMAKE_CXX_COMPILER_LAUNCHER=ccache
    build build
fi
if wants tests; then
    announce "Testing"
    run_tests build | tee build/tests.log
fi
if wants scripts; then tools/lint.sh --only scripts; fi

if wants c++ || ((${#sanitizers[@]} > 0)); then
    announce "Waiting for the other checks"
    tail --lines=+1 --follow --pid=$checks build/checks.log &
    status=0
    wait $checks || status=$?
    wait
    ((status == 0)) || exit $status
fi

for sanitizer in "${sanitizers[@]}"; do
    announce "Testing under the $sanitizer sanitizer"
    run_tests "build-$sanitizer" --label-regex "$sanitized" | sed "s/tests passed,/passed under the $sanitizer sanitizer,/"
done

announce "All checks passed"
if wants tests; then grep 'tests passed' build/tests.log; fi
