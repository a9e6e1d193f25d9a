"""Shipped levels, start-up included."""
import json
from collections.abc import Iterator
from dataclasses import replace
from statistics import median

from bench import Bench, Figure
from report import seconds_text


def measure(bench: Bench) -> Iterator[Figure]:
    bench = replace(bench, repeats=3 * bench.repeats)  # the slowest of many short runs would otherwise be noise
    yield Figure("`interleave --version`", seconds_text(bench.interleave("--version").seconds))
    ids = [level["id"] for level in json.loads(bench.interleave("levels", "--json").output)["levels"]]
    times = {level: bench.interleave("solve", level).seconds for level in (ids if bench.size == "full" else ids[:3])}
    slowest = max(times, key=times.__getitem__)
    yield Figure(f"`solve`, median of {len(times)} levels", seconds_text(median(times.values())))
    yield Figure(f"`solve`, slowest (`{slowest}`)", seconds_text(times[slowest]), "under 20 ms")
