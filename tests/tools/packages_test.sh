#!/usr/bin/env bash
# cpack makes both packages, and the program in each works wherever it is unpacked.
set -euo pipefail
scratch=$(mktemp -d)
server=
trap '[[ -z $server ]] || kill "$server"; rm -rf "$scratch"' EXIT
trap 'echo "Failed on line $LINENO: $BASH_COMMAND" >&2' ERR
set -o errtrace
cd "$scratch"
export XDG_DATA_HOME=$scratch/data

check_game() {
    "$1" play --no-open >address &
    server=$!
    until grep -q 'http://' address; do kill -0 "$server" && sleep 0.05 || return 1; done
    python3 -c 'import sys, urllib.request as web
assert b"<script" in web.build_opener(web.ProxyHandler({})).open(sys.argv[1]).read()' "$(grep -om1 'http://[^ ]*' address)"
    kill "$server"
    wait "$server" || true
    server=
    rm address
}

check_prefix() {
    local program=$1/bin/interleave
    for file in share/man/man1/interleave.1.gz share/bash-completion/completions/interleave \
        share/zsh/vendor-completions/_interleave share/doc/interleave/copyright; do
        test -s "$1/$file"
    done
    [[ $(find "$1" -name InterleaveConfig.cmake) ]]
    [[ $("$program" --version) == interleave\ * ]]
    [[ $("$program" solve 3-deadlocks) == *'winnable: deadlock'* ]]
    [[ $("$program" ctf run "$(basename "$(find "$1" -name '*.csv' -print -quit)" .csv)" --json) == *'"outcome"'* ]]
    if grep -q '^INTERLEAVE_MPI:BOOL=ON' "$2/CMakeCache.txt"; then
        [[ $("$program" solve 3-deadlocks --distributed) == *'winnable: deadlock'* ]]
    fi
    if grep -q '^INTERLEAVE_WEB:BOOL=ON' "$2/CMakeCache.txt"; then check_game "$program"; fi
}

cpack --config "$1/CPackConfig.cmake" -B packages

[[ $(dpkg-deb --field packages/interleave_*.deb Depends) == *libc6*libspdlog* ]]
if [[ ${INTERLEAVE_TIER:-} == full ]]; then
    # Whoever publishes the package gives it a maintainer's address.
    lintian --fail-on error,warning --suppress-tags malformed-contact,bogus-mail-host-in-debian-changelog packages/interleave_*.deb
fi
dpkg-deb --extract packages/interleave_*.deb 'from deb'
check_prefix "$scratch/from deb/usr" "$1"

mkdir 'from tar'
tar --extract --file packages/interleave-*.tar.gz --directory 'from tar' --strip-components 1
check_prefix "$scratch/from tar" "$1"
