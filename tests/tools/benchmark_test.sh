#!/usr/bin/env bash
# The benchmark runs at its small size, where it fails unless a level and its twins reach the same states.
set -euo pipefail
bench=("$(dirname "${BASH_SOURCE[0]}")/../../tools/bench/run.py" --program "$1" --size small --repeats 1)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

if [[ ${INTERLEAVE_TIER:-} == full ]]; then
    bench+=(--peers ' x1')
else
    "${bench[@]}" --peers none --figures searches liveness | grep -c 'million states/s'
    bench+=(--workloads readers lru --peers 'lean x1' --figures)
fi

printf 'before\n<!-- summary -->\nold\n<!-- end -->\nafter\n' >"$scratch/page.md"
"${bench[@]}" --peer-results "$scratch/peers.json" --peer-cache "$scratch/cache" --update "$scratch/page.md" | tee "$scratch/first.md"
grep -q '^| Large steps' "$scratch/page.md"
diff <(grep -v '^|\|^$' "$scratch/page.md") <(printf 'before\n<!-- summary -->\n<!-- end -->\nafter\n')

"${bench[@]}" --figures --peer-results "$scratch/peers.json" >"$scratch/second.md"
diff <(grep '^| spin' "$scratch/first.md") <(grep '^| spin' "$scratch/second.md")
