"""Two ranks of one thread beside one process on two, with `--reduce none`."""
import json
import os
import shutil
import statistics
from collections.abc import Iterator

from bench import Bench, Figure
from process import BenchmarkError, Run, run
from report import bytes_text, seconds_text
from workload import Workload

WORKLOADS = ("filter", "philosophers", "buffer", "counter", "wide")
ON_THIS_MACHINE = ("--oversubscribe", "--bind-to", "none", "--mca", "pml", "ob1", "--mca", "btl", "self,vader",
                   "--mca", "oob_tcp_if_include", "lo")


def on_two_ranks(bench: Bench, *arguments: str) -> Run:
    """The peak memory is that of the larger rank."""
    as_root = ["--allow-run-as-root"] if os.geteuid() == 0 else []
    return run(["mpirun", "-n", "2", *as_root, *ON_THIS_MACHINE, str(bench.program), *arguments,
                "--distributed", "--threads", "1"])


def solving(workload: Workload, *definitions: str) -> list[str]:
    return ["solve", str(workload.file(".level")), *definitions, "--json", "--reduce", "none"]


def speeds(bench: Bench) -> Iterator[Figure]:
    whole, searching = [], []
    for name in WORKLOADS:
        workload = bench.workloads[name]
        arguments = solving(workload, *workload.definitions())
        alone = bench.interleave(*arguments, "--threads", "2")
        runs = sorted((on_two_ranks(bench, *arguments) for _ in range(bench.repeats)), key=lambda each: each.seconds)
        shared = runs[len(runs) // 2]
        answer = json.loads(shared.output)
        if (answer["states"], answer["transitions"]) != (workload.states, workload.transitions):
            raise BenchmarkError(f"two ranks miscounted {workload.label()}")
        whole.append(alone.seconds / shared.seconds)
        searching.append(json.loads(alone.output)["seconds"] / answer["seconds"])
        yield Figure(f"`{name}` on two ranks",
                     f"{seconds_text(shared.seconds)} against {seconds_text(alone.seconds)}; "
                     f"{answer['bytes_sent'] / answer['states']:.1f} bytes sent a state")
    yield Figure("speed of two ranks, by geometric mean",
                 f"{statistics.geometric_mean(whole):.0%} as whole processes, "
                 f"{statistics.geometric_mean(searching):.0%} without MPI's start-up")


def long_search(bench: Bench) -> Iterator[Figure]:
    rounds = 2 if bench.size == "small" else 5
    arguments = solving(bench.workloads["counter"], "-D", "N=4", "-D", f"K={rounds}")
    alone = run([str(bench.program), *arguments, "--threads", "2"])
    shared = on_two_ranks(bench, *arguments)
    states = f"{json.loads(alone.output)['states']:,} states"
    yield Figure(f"speed of two ranks, on {states}",
                 f"{seconds_text(shared.seconds)} against {seconds_text(alone.seconds)}: "
                 f"{alone.seconds / shared.seconds:.0%}")
    yield Figure(f"peak memory of each of two ranks, on {states}",
                 f"{bytes_text(shared.peak_bytes)} against {bytes_text(alone.peak_bytes)}: "
                 f"{shared.peak_bytes / alone.peak_bytes:.0%}")


def measure(bench: Bench) -> Iterator[Figure]:
    if shutil.which("mpirun") and (bench.program.parent / "interleave_mpi.so").exists():
        yield from speeds(bench)
        yield from long_search(bench)
