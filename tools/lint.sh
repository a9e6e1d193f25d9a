#!/usr/bin/env bash
# Runs the linters on all code, or clang-tidy on some CMake targets.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
source tools/scripts/common.sh

usage="Usage: tools/lint.sh [--only c++|scripts]
       tools/lint.sh TARGET...      clang-tidy on those targets, such as interleave_machine or cli_test"
cache=${XDG_CACHE_HOME:-$HOME/.cache}/interleave

# on_files PATTERN... -- COMMAND... runs the command on the project's files that match.
on_files() {
    local patterns=()
    while [[ $1 != -- ]]; do
        patterns+=("$1")
        shift
    done
    git -c safe.directory="$PWD" ls-files -z --cached --others --exclude-standard -- "${patterns[@]}" |
        xargs --null --no-run-if-empty "${@:2}"
}

# Each target is one unity file, so that its headers are parsed once.
tidy() {
    announce "clang-tidy"
    configure build-lint -DCMAKE_UNITY_BUILD=ON -DCMAKE_BUILD_TYPE=Debug
    tools/scripts/tidy.py --build build-lint --cache "$cache/clang-tidy" --jobs "$jobs" "$@"
}

lint_cpp() {
    announce "clang-format"
    on_files '*.h' '*.cpp' -- clang-format-19 --dry-run --Werror
    tidy
}

lint_scripts() {
    announce "Cycles of includes and imports"
    tools/scripts/cycles.py

    announce "shellcheck, flake8 and mypy"
    on_files '*.sh' '*.bash' .ci/run -- shellcheck --external-sources
    on_files '*.py' -- /usr/bin/flake8
    on_files 'tools/*.py' -- /usr/bin/mypy --strict --cache-dir "$cache/mypy"

    announce "tsc and ESLint"
    [[ -d game/web/node_modules ]] || npm --prefix game/web ci --no-audit --no-fund
    npm --prefix game/web run --silent check
}

case "$*" in
    --help | -h) echo "$usage" && exit ;;
    "" | "--only c++" | "--only scripts") ;;
    -*) echo "$usage" >&2 && exit 2 ;;
esac

install_packages build test lint
case "$*" in
    "") lint_scripts; lint_cpp ;;
    "--only c++") lint_cpp ;;
    "--only scripts") lint_scripts ;;
    *) tidy "$@" ;;
esac
