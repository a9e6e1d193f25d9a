#!/usr/bin/env bash
# In the full tier, plays the game in Debian's Firefox and WebKitGTK. Debian has no driver for Firefox; conda-forge does.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"
skipped=77

if [[ ${INTERLEAVE_TIER:-} != full ]]; then
    echo "Skipped: only the full tier plays in Firefox and WebKitGTK."
    exit $skipped
fi

driver=${XDG_CACHE_HOME:-$HOME/.cache}/interleave/geckodriver
if [[ ! -x $driver/bin/geckodriver ]] && command -v micromamba >/dev/null; then
    micromamba create --yes --quiet --prefix "$driver" --override-channels --channel conda-forge geckodriver
fi
PATH=$PATH:$driver/bin xvfb-run --auto-servernum node play.mjs
