"""Weak memory, depth-first search and long runs, with `--reduce none` unless stated."""
from collections.abc import Iterator

from bench import Bench, Figure, effort
from report import seconds_text
from workload import Workload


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
                     f"{effort(result)}; {result.seconds / plain.seconds:.1f} times as long")
    is_full = bench.size == "full"
    ring = bench.prove(Workload("ring", {"N": 20 if is_full else 5}), 1, "auto")
    yield Figure("`ring`, `--reduce auto`", f"{ring.states:,} states, {seconds_text(ring.seconds)}")
    rounds = 1_000_000 if is_full else 1000
    loop = Workload("rounds", {"ROUNDS": rounds}, states=3 * rounds + 3, transitions=3 * rounds + 2)
    yield Figure("`rounds`, an empty loop, `--threads 1`", effort(bench.prove(loop, 1, "none")))
