"""The page in Chromium: on the local server, and on the static site if INTERLEAVE_SITE names a built one."""
import json
import os
from collections.abc import Iterator
from statistics import median

from bench import ROOT, Bench, Figure
from process import run
from report import seconds_text


def spread(times: dict[str, float]) -> str:
    slowest = max(times, key=times.__getitem__)
    return f"median {seconds_text(median(times.values()))}, slowest {seconds_text(times[slowest])} (`{slowest}`)"


def measure_host(bench: Bench, name: str, site: str) -> Iterator[Figure]:
    command = ["node", "tests/web/measure.mjs", *([] if bench.size == "full" else ["2"])]
    environment = {"INTERLEAVE": str(bench.program), "INTERLEAVE_SITE": site}
    found = json.loads(run(command, ROOT, environment=environment).output)
    yield Figure(f"{name}: first load, compressed", f"{found['bytes'] / 1000:,.0f} kB")
    yield Figure(f"{name}: from the key to a hint on screen", spread(found["hints"]))
    yield Figure(f"{name}: from the last keystroke to the Workshop's verdict", spread(found["verdicts"]))


def measure(bench: Bench) -> Iterator[Figure]:
    yield from measure_host(bench, "Local page", "")
    if site := os.environ.get("INTERLEAVE_SITE"):
        yield from measure_host(bench, "Static site", os.path.abspath(site))
