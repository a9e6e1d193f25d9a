"""Capture the Flag, start-up included."""
import json
from collections.abc import Iterator
from statistics import median

from bench import ROOT, Bench, Figure
from process import BenchmarkError
from report import seconds_text


def solving_times(bench: Bench) -> Iterator[float]:
    cases = json.loads((ROOT / "tests/cases/capture-the-flag.json").read_text())
    board = bench.scratch / "board.csv"
    for case in cases if bench.size == "full" else cases[:2]:
        board.write_text(case["board"])
        solved = bench.interleave("ctf", "solve", str(board), "--json", "--red", case["red"], "--blue", case["blue"],
                                  "--quantum", str(case["quantum"]))
        rounds = {outcome: found["rounds"] for outcome, found in json.loads(solved.output)["outcomes"].items()}
        if rounds != case["outcomes"]:
            raise BenchmarkError(f"`ctf solve` gave {rounds} for {case}")
        yield solved.seconds


def measure(bench: Bench) -> Iterator[Figure]:
    times = list(solving_times(bench))
    yield Figure(f"`ctf solve`, median of {len(times)} cases", seconds_text(median(times)))
    yield Figure("`ctf solve`, slowest case", seconds_text(max(times)))
    for strategy in ("sequential", "round-robin", "shortest", "fair") if bench.size == "full" else ("shortest",):
        live = bench.interleave("ctf", "run", "stampede", "--strategy", strategy, "--json")
        yield Figure(f"`ctf run`, 50 a side on 100 by 100, `{strategy}`",
                     f"{seconds_text(live.seconds)}, {json.loads(live.output)['rounds']:,} rounds")
