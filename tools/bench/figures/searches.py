"""Weak memory, liveness and depth-first search, with `--reduce none` unless stated."""
from collections.abc import Iterator
from itertools import product

from bench import Bench, Figure
from peers import Result
from report import bytes_text, rate_text, seconds_text

SAFETY_GOALS = "failure,exception,unsafe-call,invariant,critical-section,deadlock"


def effort(result: Result) -> str:
    return (f"{result.states:,} states, {seconds_text(result.seconds)}, {bytes_text(result.peak_bytes)}, "
            f"{rate_text(result.states, result.seconds)}")


def measure(bench: Bench) -> Iterator[Figure]:
    for threads in (1, 2):
        yield Figure(f"`caches` (`tso`), `--threads {threads}`",
                     effort(bench.prove(bench.workloads["caches"], threads, "none")))
        yield Figure(f"`relay` (`relaxed`), `--threads {threads}`",
                     effort(bench.prove(bench.workloads["relay"], threads, "none")))
        yield Figure(f"`filter`, `--strategy dfs --threads {threads}`",
                     effort(bench.prove(bench.workloads["filter"], threads, "none", "--strategy", "dfs")))
    for name, reduce in (("buffer", "none"), ("readers", "auto")):
        plain = bench.prove(bench.workloads[name], 2, reduce)
        result = bench.prove(bench.workloads[name], 2, reduce, "--memory", "relaxed")
        yield Figure(f"`{name}`, guarded by locks, `--memory relaxed --reduce {reduce}`",
                     f"{effort(result)}; {result.seconds / plain.seconds:.1f} times as long", "at most 2 times")
    for name in ("ticket", "filter"):
        plain = bench.prove(bench.workloads[name], 2, "none", "--goal", SAFETY_GOALS)
        yield Figure(f"`{name}`, without `stuck` or `starvation`", effort(plain))
        for goal, reduce in product(("stuck", "starvation"), ("auto", "none")):
            result = bench.prove(bench.workloads[name], 2, reduce, "--goal", f"{SAFETY_GOALS},{goal}")
            yield Figure(f"`{name}`, with `{goal}`, `--reduce {reduce}`",
                         f"{effort(result)}; {result.seconds / plain.seconds:.1f} times as long", "at most 5 times")
