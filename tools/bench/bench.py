"""What a measurement of the product needs. Each file in figures/ has `measure(bench) -> Iterator[Figure]`.

One that runs a peer also has `peers_needed(size)`, which lists its rows, so that they can be built beforehand.
"""
import json
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from peers import PeerCache, Result
from process import BenchmarkError, Run, run
from report import bytes_text, rate_text, seconds_text
from workload import Workload

ROOT = Path(__file__).resolve().parents[2]
SECONDS_FOR_A_REPEAT = 1


@dataclass(frozen=True)
class Figure:
    what: str
    value: str


def effort(result: Result) -> str:
    return (f"{result.states:,} states, {seconds_text(result.seconds)}, {bytes_text(result.peak_bytes)}, "
            f"{rate_text(result.states, result.seconds)}")


@dataclass(frozen=True)
class Bench:
    program: Path
    size: str  # "small" only shows that a measurement works
    workloads: dict[str, Workload]
    repeats: int
    scratch: Path  # a folder for output, removed afterwards
    peers: PeerCache

    def interleave(self, *arguments: str, exit_codes: Collection[int] = (0,)) -> Run:
        """The run of median time, from the project's root. A long one is repeated less."""
        runs: list[Run] = []
        while len(runs) < self.repeats and sum(each.seconds for each in runs) < self.repeats * SECONDS_FOR_A_REPEAT:
            runs.append(run([str(self.program), *arguments], ROOT, exit_codes=exit_codes))
        return sorted(runs, key=lambda each: each.seconds)[len(runs) // 2]

    def prove(self, workload: Workload, threads: int, reduce: str, *options: str) -> Result:
        """Solves a workload, which must be safe and, unreduced, have its exact counts."""
        search = self.interleave("solve", str(workload.file(".level")), *workload.definitions(), "--json",
                                 "--threads", str(threads), "--reduce", reduce, *options)
        answer = json.loads(search.output)
        counts = (answer["states"], answer["transitions"])
        if reduce == "none" and counts != (workload.states, workload.transitions):
            raise BenchmarkError(f"interleave counted {counts} states and transitions of {workload.label()}")
        return Result(f"interleave x{threads} {reduce}", search.seconds, search.peak_bytes, answer["states"])
