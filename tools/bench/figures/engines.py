"""Bugs that are hunted, and proofs by decision diagrams, on two threads."""
import json
from collections.abc import Iterator
from pathlib import Path

from bench import Bench, Figure
from process import BenchmarkError
from report import bytes_text, seconds_text

FOLDER = Path(__file__).parents[1]
HUNT = "--strategy hunt"
SYMBOLIC = "--strategy symbolic"

# A file, its constants at the small size and at the full one, and the options.
RUNS = (
    ("bugs/lost-update.level", "K=10", "K=100000", HUNT),
    ("bugs/lost-update.cs", "K=10", "K=100000", ""),
    ("bugs/lost-update.level", "N=3", "N=20", HUNT),
    ("bugs/lost-update.cs", "N=3", "N=20", ""),
    ("bugs/left-forks.level", "N=5", "N=50", HUNT),
    ("bugs/left-forks.cs", "N=3", "N=50", ""),
    ("bugs/left-forks.level", "N=5", "N=100", SYMBOLIC),
    ("workloads/philosophers.level", "N=5", "N=250", SYMBOLIC),
    ("workloads/philosophers.level", "N=5", "N=250", ""),
    ("workloads/pipeline.level", "N=3", "N=100", SYMBOLIC),
    ("workloads/pipeline.level", "N=3", "N=100", ""),
)


def measure(bench: Bench) -> Iterator[Figure]:
    for file, small, full, options in RUNS:
        words = ["-D", full if bench.size == "full" else small, *options.split()]
        search = bench.interleave("solve", str(FOLDER / file), *words, "--threads", "2", "--json", exit_codes=(0, 1))
        answer = json.loads(search.output)
        if answer["verdict"] != ("winnable" if file.startswith("bugs/") else "safe"):
            raise BenchmarkError(f"{file} is {answer['verdict']}")
        states = float(answer.get("exact_states", answer["states"]))
        found = f"`{answer['win']}` in {answer['length']:,} moves" if answer["win"] else f"safe, {states:.3g} states"
        yield Figure(f"`{' '.join([Path(file).name, *words])}`",
                     f"{found}, by `{answer['engine']}`; {seconds_text(search.seconds)}, "
                     f"{bytes_text(search.peak_bytes)}")
