#!/usr/bin/env bash
# The benchmark runs at its small size, where it fails unless a level and its twins reach the same states.
set -euo pipefail
bench=("$(dirname "${BASH_SOURCE[0]}")/../../tools/bench/run.py" --program "$1" --size small --repeats 1)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

if [[ ${INTERLEAVE_TIER:-} == full ]]; then
    bench+=(--peers ' x1')
else
    "${bench[@]}" --peers none --figures searches large_steps | grep -c 'million states/s'
    bench+=(--workloads readers --peers 'lean x1' --figures)
fi

"${bench[@]}" --peer-results "$scratch/peers.json" | tee "$scratch/first.md"
grep -q 'Geometric mean, held out' "$scratch/first.md"

"${bench[@]}" --figures --peer-results "$scratch/peers.json" >"$scratch/second.md"
diff <(grep '^| spin' "$scratch/first.md") <(grep '^| spin' "$scratch/second.md")
