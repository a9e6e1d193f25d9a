"""Shipped levels, start-up included."""
import json
from collections.abc import Iterator
from dataclasses import replace
from statistics import median

from bench import Bench, Figure
from report import seconds_text


def measure(bench: Bench) -> Iterator[Figure]:
    ids = [level["id"] for level in json.loads(bench.interleave("levels", "--json").output)["levels"]]
    commands = {"": ["--version"]} | {level: ["solve", level] for level in (ids if bench.size == "full" else ids[:3])}
    # A level's runs lie far apart, so that one stall of the machine can't make it the slowest.
    once = replace(bench, repeats=1)
    passes = [{name: once.interleave(*command).seconds for name, command in commands.items()}
              for _ in range(2 * bench.repeats + 1)]
    times = {name: median(each[name] for each in passes) for name in commands}
    yield Figure("`interleave --version`", seconds_text(times.pop("")))
    slowest = max(times, key=times.__getitem__)
    yield Figure(f"`solve`, median of {len(times)} levels", seconds_text(median(times.values())))
    yield Figure(f"`solve`, slowest (`{slowest}`)", seconds_text(times[slowest]))
