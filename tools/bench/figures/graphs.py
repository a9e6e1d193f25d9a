"""Checking levels, judging a repair, and exporting and analysing a state graph."""
import json
from collections.abc import Iterator

from bench import Bench, Figure
from process import BenchmarkError, Run
from report import bytes_text, seconds_text


def cost_of(run: Run) -> str:
    return f"{seconds_text(run.seconds)}, {bytes_text(run.peak_bytes)}"


def measure(bench: Bench) -> Iterator[Figure]:
    check = bench.interleave("check", "--strict", "--json", "levels")
    files = len(json.loads(check.output)["levels"])
    yield Figure(f"`check --strict levels`, {files} files", seconds_text(check.seconds))
    repair = bench.interleave("repair", "5-peterson-extended", "5-peterson-extended.fixed")
    yield Figure("`repair` of level 5", seconds_text(repair.seconds))

    counter = bench.workloads["counter"]
    graph = ["graph", str(counter.file(".level")), *counter.definitions()]
    path = bench.scratch / "counter.aut"
    export = bench.interleave(*graph, "-o", str(path))
    with path.open() as written:
        if written.readline() != f"des (0,{counter.transitions},{counter.states})\n":
            raise BenchmarkError(f"the .aut file of {counter.label()} has the wrong counts")
    size = bytes_text(path.stat().st_size)
    path.unlink()
    yield Figure(f"`graph -o counter.aut`, {counter.label()}, {size}", cost_of(export))
    yield Figure(f"`graph --stats`, {counter.label()}", cost_of(bench.interleave(*graph, "--stats")))
