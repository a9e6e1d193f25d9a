#!/usr/bin/env bash
# Builds the game as a static site: the page, and the engine as WebAssembly.
set -euo pipefail

usage="usage: tools/build-site.sh OUT [--levels FOLDER]

Writes a folder that any static host can serve. It needs micromamba on the PATH, and installs the rest.
  --levels FOLDER   also build in the .level files under FOLDER, as a chapter with the folder's name

INTERLEAVE_SITE_TOOLS is where the tools go; by default, under the user's cache folder.
INTERLEAVE_SITE_BUILD is where the engine is compiled; by default, build-site in the checkout."

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
emscripten=4.0.9
packages=("emscripten=$emscripten" "fmt>=9" "libutf8proc=2.8" "nlohmann_json>=3.11" "cmake>=3.25" ninja)
tools=${INTERLEAVE_SITE_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/interleave/emscripten-$emscripten}
build=$(realpath -m "${INTERLEAVE_SITE_BUILD:-$root/build-site}")
out=
levels=

fail() {
    printf 'build-site: error: %s\n' "$1" >&2
    exit 2
}

read_arguments() {
    while (($#)); do
        case $1 in
            -h | --help) echo "$usage" && exit 0 ;;
            --levels) (($# > 1)) || fail "--levels needs a folder"; levels=$2; shift ;;
            --levels=*) levels=${1#*=} ;;
            --programs) ;; # older scripts pass it; every site checks programs
            -*) fail "there is no option $1; see --help" ;;
            *) [[ -z $out ]] || fail "name only one folder to write; see --help"; out=$1 ;;
        esac
        shift
    done
    [[ -n $out ]] || { echo "$usage" >&2 && exit 2; }
    [[ ! -e $out || -d $out ]] || fail "$out is a file, not a folder"
    [[ -z $levels || -d $levels ]] || fail "$levels is not a folder"
}

# Copies only the levels, so that nothing else in the folder is published.
gather_levels() {
    rm -rf "$build/levels"
    mkdir -p "$build/levels"
    [[ -n $levels ]] || return 0
    local chapter found
    chapter=$(basename "$(realpath "$levels")")
    mapfile -d '' found < <(cd "$levels" && find -L . -type f -iname '*.level' ! -path '*/.*' -print0)
    ((${#found[@]})) || fail "there is no .level file under $levels"
    [[ "$chapter${found[*]}" != *[][\;\\]* ]] || fail "names under $levels may not hold [, ], ; or a backslash"
    mkdir "$build/levels/${chapter#.}"
    (cd "$levels" && cp --parents -L -- "${found[@]}" "$build/levels/${chapter#.}")
}

install_tools() {
    if [[ $(cat "$tools/installed" 2>/dev/null) != "${packages[*]}" ]]; then
        command -v micromamba >/dev/null ||
            fail "micromamba is not on the PATH. It installs Emscripten; install it first, and run this again."
        local verb=create
        [[ ! -d $tools/conda-meta ]] || verb=install
        echo "Installing Emscripten $emscripten in $tools"
        micromamba "$verb" --yes --quiet --prefix "$tools" --override-channels --channel conda-forge "${packages[@]}"
        "$tools/bin/python3" "$root/tools/scripts/character_runs.py" "$tools/lib/libutf8proc.so" >"$tools/character_runs.inc"
        echo "${packages[*]}" >"$tools/installed"
    fi
    PATH=$tools/bin:$PATH
}

# The compiler flags of the surrounding shell are meant for native code.
build_engine() {
    env -u CFLAGS -u CXXFLAGS -u LDFLAGS emcmake cmake -S "$root" -B "$build" -G Ninja --log-level=WARNING \
        -DCMAKE_BUILD_TYPE=MinSizeRel -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 \
        -DCMAKE_CXX_FLAGS=-fwasm-exceptions -DCMAKE_CXX_FLAGS_MINSIZEREL="-Oz -DNDEBUG" \
        -DCMAKE_CXX_SCAN_FOR_MODULES=OFF \
        -Dnlohmann_json_DIR="$tools/share/cmake/nlohmann_json" -DFMT_INCLUDE_DIR="$tools/include" \
        -DINTERLEAVE_CHARACTER_RUNS="$tools/character_runs.inc" \
        -DINTERLEAVE_TESTS=OFF -DINTERLEAVE_WEB=OFF -DINTERLEAVE_SITE_LEVELS="$build/levels"
    cmake --build "$build" --target engine
}

# Into $build/engine, and only if the linker has written a new one.
shrink_engine() {
    local linked=$build/game/wasm features=(exception-handling bulk-memory sign-ext mutable-globals
        nontrapping-float-to-int multivalue reference-types)
    [[ $linked/engine.wasm -nt $build/engine/engine.wasm ]] || return 0
    mkdir -p "$build/engine"
    cp "$linked/engine.js" "$build/engine"
    wasm-opt "${features[@]/#/--enable-}" -O2 "$linked/engine.wasm" --output "$build/engine/engine.part"
    mv "$build/engine/engine.part" "$build/engine/engine.wasm"
}

build_page() {
    cmake -DNPM=npm -P "$root/game/web/install_packages.cmake"
    node "$root/game/web/build.mjs" "$out" "$build/engine"
}

read_arguments "$@"
gather_levels
install_tools
build_engine
shrink_engine
node "$root/game/wasm/check-levels.mjs" "$build/engine" || fail "mend the levels above; no site was written"
build_page
echo "The site is in $out. To try it: python3 -m http.server --bind 127.0.0.1 --directory $(printf %q "$out")"
