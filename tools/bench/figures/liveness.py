"""`stuck` and `starvation` on two threads, beside the same search without them."""
from collections.abc import Iterator
from itertools import product

from bench import Bench, Figure, effort

SAFETY_GOALS = "failure,exception,unsafe-call,invariant,critical-section,deadlock"


def measure(bench: Bench) -> Iterator[Figure]:
    for name in ("ticket", "filter"):
        plain = bench.prove(bench.workloads[name], 2, "none", "--goal", SAFETY_GOALS)
        yield Figure(f"`{name}`, with neither, `--reduce none`", effort(plain))
        for goal, reduce in product(("stuck", "starvation"), ("none", "auto")):
            result = bench.prove(bench.workloads[name], 2, reduce, "--goal", f"{SAFETY_GOALS},{goal}")
            yield Figure(f"`{name}`, with `{goal}`, `--reduce {reduce}`",
                         f"{effort(result)}; {result.seconds / plain.seconds:.1f} times as long")
