"""Proofs of C# programs, with default options."""
import json
from collections.abc import Iterator

from bench import Bench, Figure
from process import BenchmarkError
from report import bytes_text, seconds_text
from workload import Workload

# The constants of the small size, and the target.
PROGRAMS = {
    "treiber-stack": ({"Depth": 1}, "proved"),
    "channel-pipeline": ({"Items": 1}, "proved in under 1 s"),
}


def measure(bench: Bench) -> Iterator[Figure]:
    for name, (small, target) in PROGRAMS.items():
        workload = Workload(name, {} if bench.size == "full" else small)
        search = bench.interleave("solve", str(workload.file(".cs")), *workload.definitions(), "--json")
        answer = json.loads(search.output)
        if answer["verdict"] != "safe":
            raise BenchmarkError(f"{name} is {answer['verdict']}, not safe")
        effort = f"{answer['states']:,} states, {seconds_text(search.seconds)}, {bytes_text(search.peak_bytes)}"
        yield Figure(f"`{name}.cs`", effort, target)
