#!/usr/bin/env bash
# `run.sh BUILD` builds the static site in BUILD/site, and tests it against the native program in BUILD.
set -euo pipefail

build=$(realpath "${1:?usage: tests/site/run.sh BUILD}")
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
skipped=77

if ! command -v micromamba >/dev/null; then
    echo "Skipped: the static site needs micromamba on the PATH."
    exit $skipped
fi

export INTERLEAVE=$build/interleave INTERLEAVE_SITE=$build/site
tools/build-site.sh "$INTERLEAVE_SITE" --levels tests/site/levels
node tests/site/engine.test.mjs
tools/build-site.sh "$INTERLEAVE_SITE"
node tests/site/size.test.mjs
sample='one visit|damaged|newcomer|long search doesn|progress survives|first page|puzzle is won|student pastes'
[[ ${INTERLEAVE_TIER:-} != full ]] || sample=.
node --test-name-pattern="$sample" tests/web/run.mjs
