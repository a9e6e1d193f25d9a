"""One exact search of over half a billion states, beside one a hundredth of its size."""
import json
from collections.abc import Iterator
from dataclasses import replace

from bench import Bench, Figure
from report import bytes_text, seconds_text

SIZES = {"small": [(3, 2), (3, 3)], "full": [(5, 2), (3, 16)]}


def searched(bench: Bench, threads: int, rounds: int) -> tuple[str, str, float]:
    """A search's name, its figures, and the seconds that a transition took."""
    level = str(bench.workloads["counter"].file(".level"))
    search = bench.interleave("solve", level, "-D", f"N={threads}", "-D", f"K={rounds}", "--reduce", "none",
                              "--threads", "2", "--json")
    answer = json.loads(search.output)
    cost = search.seconds / answer["transitions"]
    return (f"`counter`, N={threads}, K={rounds}, two threads",
            f"{answer['states']:,} states, {answer['transitions']:,} transitions, "
            f"{seconds_text(search.seconds)}, {bytes_text(search.peak_bytes)}; {cost * 1e9:.1f} ns a transition", cost)


def measure(bench: Bench) -> Iterator[Figure]:
    small, large = SIZES[bench.size]
    name, text, first_cost = searched(bench, *small)
    yield Figure(name, text)
    name, text, cost = searched(replace(bench, repeats=1), *large)
    yield Figure(name, f"{text}, {cost / first_cost:.1f} times the first's")
