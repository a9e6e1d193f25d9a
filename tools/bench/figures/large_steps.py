"""Steps that the move cache doesn't help, on one thread, with `--reduce none` unless stated."""
import json
import tempfile
from collections.abc import Iterator
from pathlib import Path

from bench import Bench, Figure
from peers import Result, build_row, rumur_rows, run_row
from process import BenchmarkError
from report import bytes_text, seconds_text
from workload import Workload

# The states at the default constants, which are those of the Murphi twins; the bytes of Rumur's state; a small size.
TWINNED = {
    "german": (3_364_578, 10, {"N": 2, "D": 2}),
    "window": (8_518_368, 8, {"C": 2}),
    "fischer": (3_399_092, 4, {"K": 10}),
}


def solve(bench: Bench, workload: Workload, reduce: str) -> Result:
    search = bench.interleave("solve", str(workload.file(".level")), *workload.definitions(), "--json",
                              "--threads", "1", "--reduce", reduce)
    return Result(workload.name, search.seconds, search.peak_bytes, json.loads(search.output)["states"])


def effort(result: Result) -> str:
    return f"{result.states:,} states, {seconds_text(result.seconds)}, {bytes_text(result.peak_bytes)}"


def run_rumur(name: str, states: int, state_bytes: int) -> Result:
    twin = Workload(name, {}, states, tuning={"rumur_state_bytes": state_bytes, "rumur_deadlock": "off"})
    row = next(row for row in rumur_rows(twin, threads=1, reduced=False) if row.configuration == "no-trace")
    with tempfile.TemporaryDirectory(prefix="interleave-bench-") as scratch:
        build_row(row, twin, Path(scratch, name))
        return run_row(row, twin, Path(scratch, name), stop_after=None)


def measure(bench: Bench) -> Iterator[Figure]:
    is_full = bench.size == "full"
    for name, (states, state_bytes, small) in TWINNED.items():
        ours = solve(bench, Workload(name, {} if is_full else small), "none")
        if not is_full:
            yield Figure(f"`{name}`", effort(ours))
            continue
        if ours.states != states:
            raise BenchmarkError(f"interleave counted {ours.states} states of {name}, not {states}")
        peer = run_rumur(name, states, state_bytes)
        yield Figure(f"`{name}`", f"{effort(ours)}; {ours.seconds / peer.seconds:.1f} times Rumur's "
                     f"{seconds_text(peer.seconds)}", "at most 3 times")
    ring = Workload("ring", {} if is_full else {"N": 5})
    yield Figure("`ring`, `--reduce auto`", effort(solve(bench, ring, "auto")))
    rounds = Workload("rounds", {} if is_full else {"ROUNDS": 1000})
    yield Figure("`rounds`, an empty loop", effort(solve(bench, rounds, "none")), "a million under 2 s and 200 MiB")
