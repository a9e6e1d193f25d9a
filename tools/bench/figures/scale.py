"""One exact search of over half a billion states, beside one a hundredth of its size."""
import json
from collections.abc import Iterator
from dataclasses import replace

from bench import Bench, Figure
from report import bytes_text, seconds_text

SIZES = {"small": [(3, 2), (3, 3)], "full": [(5, 2), (3, 16)]}


def measure(bench: Bench) -> Iterator[Figure]:
    level = str(bench.workloads["counter"].file(".level"))
    costs: list[float] = []
    for threads, rounds in SIZES[bench.size]:
        runner = replace(bench, repeats=1) if costs else bench
        search = runner.interleave("solve", level, "-D", f"N={threads}", "-D", f"K={rounds}", "--reduce", "none",
                                   "--threads", "2", "--json")
        answer = json.loads(search.output)
        costs.append(search.seconds / answer["transitions"])
        yield Figure(f"`counter`, N={threads}, K={rounds}, two threads",
                     f"{answer['states']:,} states, {answer['transitions']:,} transitions, "
                     f"{seconds_text(search.seconds)}, {bytes_text(search.peak_bytes)}; "
                     f"{costs[-1] * 1e9:.1f} ns a transition, {costs[-1] / costs[0]:.1f} times the first's",
                     "at most 2 times" if len(costs) == 2 else "")
