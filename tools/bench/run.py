#!/usr/bin/env python3
"""Measures Interleave beside SPIN and Rumur, and the product's own figures. Prints Markdown."""
import argparse
import importlib
import os
import re
import sys
import tempfile
from pathlib import Path

from bench import ROOT, Bench
from compare import compare, print_comparisons, print_peer_rows
from process import BenchmarkError, run
from race import SavedResults, race_peers
from report import note, print_table
from workload import load_workloads

# Rumur's `trace` does what `no-trace` does and more, and the automaton takes minutes.
ROWS_THAT_CAN_BE_BEST = "^(?!rumur trace|spin automaton)"


def parse_options() -> argparse.Namespace:
    workloads = [name for name, workload in load_workloads("full").items() if workload.tuning]
    figures = sorted(path.stem for path in Path(__file__).with_name("figures").glob("[!_]*.py"))
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--size", choices=["small", "full"], default="full")
    add("--workloads", nargs="*", choices=workloads, default=workloads, metavar="NAME",
        help=f"those to compare, or none; by default all: {' '.join(workloads)}")
    add("--figures", nargs="*", choices=figures, default=figures, metavar="NAME",
        help=f"the product's figures to measure, or none; by default all: {' '.join(figures)}")
    add("--peers", default=ROWS_THAT_CAN_BE_BEST, metavar="REGEX",
        help="the peers' rows, named like 'spin dfs x1 reduced'; '.' is all and 'none' is none")
    add("--automaton", action="store_true", help="add SPIN's minimised automaton, which is tiny and slow")
    add("--finish-all", action="store_true", help="don't stop a row once another has beaten it")
    add("--peer-results", type=Path, metavar="FILE", help="reuse the peers' results in this file, and add new ones")
    add("--repeats", type=int, choices=range(1, 100), default=3, metavar="N",
        help="runs of Interleave to take the median of; default 3")
    add("--program", type=Path, default=ROOT / "build/interleave", metavar="FILE")
    return parser.parse_args()


def describe_machine(bench: Bench) -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**30
    return (f"{run([str(bench.program), '--version']).output.strip()}, {bench.size} size, on "
            f"{model[1] if model else os.uname().machine}, {len(os.sched_getaffinity(0))} cores, {memory:.0f} GiB.")


def measure(bench: Bench, options: argparse.Namespace) -> None:
    print(describe_machine(bench), end="\n\n")
    saved = SavedResults(options.peer_results)
    pattern = options.peers + ("|spin automaton" if options.automaton else "")
    comparisons = [compare(bench, workload, race_peers(workload, pattern, saved, options.finish_all))
                   for workload in map(bench.workloads.__getitem__, options.workloads)]
    print_comparisons(comparisons)
    print_peer_rows(comparisons)
    for name in options.figures:
        note(f"figures: {name}")
        module = importlib.import_module(f"figures.{name}")
        print_table((module.__doc__ or name).splitlines()[0].rstrip("."), ["Figure", "Measured", "Target"],
                    [[figure.what, figure.value, figure.target] for figure in module.measure(bench)])


def main() -> None:
    options = parse_options()
    try:
        with tempfile.TemporaryDirectory(prefix="interleave-bench-") as scratch:
            workloads = load_workloads(options.size)
            measure(Bench(options.program.resolve(), options.size, workloads, options.repeats, Path(scratch)), options)
    except BenchmarkError as error:
        sys.exit(f"bench: {error}")


if __name__ == "__main__":
    main()
