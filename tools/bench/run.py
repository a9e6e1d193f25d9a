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
from compare import compare, report_memory, report_peer_rows, report_speeds
from peers import PeerCache
from process import BenchmarkError, run
from race import SavedResults, chosen_rows, race_peers
from report import Report, note
from workload import load_workloads

# Rumur's `trace` does what `no-trace` does and more, and the automaton takes minutes.
ROWS_THAT_CAN_BE_BEST = "^(?!rumur trace|spin automaton)"


def parse_options() -> argparse.Namespace:
    workloads = [name for name, workload in load_workloads("full").items() if workload.shape]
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
    add("--best-peers", action="store_true", help="of those, only the rows that workloads.json lists as the best")
    add("--automaton", action="store_true", help="add SPIN's minimised automaton, which is tiny and slow")
    add("--finish-all", action="store_true", help="don't stop a row once another has beaten it")
    add("--peer-results", type=Path, metavar="FILE", help="reuse the peers' results in this file, and add new ones")
    add("--peer-cache", type=Path, metavar="FOLDER", help="keep the peers' compiled verifiers there")
    add("--build-only", action="store_true", help="fill the folder of --peer-cache, and measure nothing")
    add("--update", type=Path, metavar="PAGE", help="also replace the tables that were measured in this Markdown page")
    add("--repeats", type=int, choices=range(1, 100), default=3, metavar="N",
        help="runs of Interleave to take the median of, or fewer that take N seconds; default 3")
    add("--program", type=Path, default=ROOT / "build/interleave", metavar="FILE")
    options = parser.parse_args()
    if options.build_only and not options.peer_cache:
        parser.error("--build-only needs --peer-cache")
    if options.update and not options.update.is_file():
        parser.error(f"there is no page {options.update}")
    return options


def describe_machine(bench: Bench) -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**30
    return (f"{run([str(bench.program), '--version']).output.strip()}, {bench.size} size, on "
            f"{model[1] if model else os.uname().machine}, {len(os.sched_getaffinity(0))} cores, {memory:.0f} GiB.")


def measure(bench: Bench, options: argparse.Namespace) -> None:
    pattern = options.peers + ("|spin automaton" if options.automaton else "")
    workloads = [bench.workloads[name] for name in options.workloads]
    rows = {workload.name: chosen_rows(workload, pattern, options.best_peers) for workload in workloads}
    modules = {name: importlib.import_module(f"figures.{name}") for name in options.figures}
    if options.build_only:
        bench.peers.build((row, workload) for workload in workloads for row in rows[workload.name])
        for module in modules.values():
            bench.peers.build(module.peers_needed(bench.size) if hasattr(module, "peers_needed") else ())
        return

    report = Report(options.update)
    report.text("machine", describe_machine(bench))
    saved = SavedResults(options.peer_results)
    comparisons = [compare(bench, each, race_peers(each, rows[each.name], bench.peers, saved, options.finish_all))
                   for each in workloads]
    report_speeds(report, comparisons)
    report_memory(report, comparisons)
    report_peer_rows(report, comparisons)
    for name, module in modules.items():
        note(f"figures: {name}")
        report.table(name, (module.__doc__ or name).splitlines()[0].rstrip("."), ["Figure", "Measured"],
                     [[figure.what, figure.value] for figure in module.measure(bench)])


def main() -> None:
    options = parse_options()
    try:
        with tempfile.TemporaryDirectory(prefix="interleave-bench-") as scratch:
            peers = PeerCache((options.peer_cache or Path(scratch, "peers")).resolve())
            measure(Bench(options.program.resolve(), options.size, load_workloads(options.size), options.repeats,
                          Path(scratch), peers), options)
    except BenchmarkError as error:
        sys.exit(f"bench: {error}")


if __name__ == "__main__":
    main()
