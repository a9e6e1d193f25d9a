"""Builds and runs the exact configurations of SPIN and Rumur."""
import hashlib
import math
import os
import re
import shutil
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from process import BenchmarkError, run
from workload import Workload

CC = "gcc -w -O3 -march=native -fwhole-program"
# Rumur's bit-field accessors are slow until they are inlined, which -O3 alone does not do.
INLINE = "-finline-limit=100000 --param inline-unit-growth=1000 --param large-function-growth=10000"
HUGE_PAGES = {"GLIBC_TUNABLES": "glibc.malloc.hugetlb=1"}


@dataclass(frozen=True)
class PeerRow:
    peer: str
    configuration: str
    threads: int
    reduced: bool
    generate: str
    compile: str
    search: str

    def name(self) -> str:
        return f"{self.peer} {self.configuration} x{self.threads}" + (" reduced" if self.reduced else "")

    def saves_memory(self) -> bool:
        return self.configuration in ("lean", "automaton")


@dataclass(frozen=True)
class Result:
    row: str
    seconds: float
    peak_bytes: int
    states: int
    was_stopped: bool = False  # after `seconds`, because another row had finished by then


def spin_rows(workload: Workload, threads: int, reduced: bool) -> Iterator[PeerRow]:
    tuning = workload.tuning or {}
    bits = math.ceil(math.log2(tuning["spin_reduced_states"] if reduced else workload.states))
    depth = tuning["spin_reduced_depth" if reduced and threads == 1 else "spin_depth"] + 1000
    vector = tuning["spin_vector_bytes"] + 8
    if threads == 1:
        variants = {
            "dfs": ("-DNOCOMP", f"-w{bits + 1}"),
            "bfs": ("-DBFS -DNOCOMP", f"-w{bits + 1}"),
            "lean": (tuning["spin_lean_flags"], f"-w{bits - 1}"),
            "automaton": (f"-DMA={vector}", "-w10"),
        }
    else:
        # -DBFS_PAR hash-compacts unless given -DNO_HC or -DNO_TDH. With -DNO_HC its table
        # cannot grow, and a state longer than T_VSZ silently overruns its slot.
        shared = f"-DMEMLIM=8000 -DVECTORSZ={vector}"
        slots = math.ceil(math.log2(workload.states / 0.9))
        variants = {
            "dfs-multicore": (f"{shared} -DNCORE={threads}", f"-w{bits + 1}"),
            "bfs-par": (f"{shared} -DBFS_PAR -DNO_HC -DT_VSZ={vector}", f"-w{slots} -u{threads}"),
            "bfs-par-chained": (f"{shared} -DBFS_PAR -DNO_TDH", f"-w{bits + 1} -u{threads}"),
        }
    # Statements merge into an atomic, but not into a d_step.
    generate = f"spin {' '.join(workload.definitions())} {'-DSTEP=atomic' if reduced else '-o1 -o2 -o3'} -a model.pml"
    common = "-DSAFETY -DNOFAIR -DNOBOUNDCHECK -DMURMUR" + ("" if reduced else " -DNOREDUCE")
    for name, (flags, options) in variants.items():
        yield PeerRow("spin", name, threads, reduced, generate, f"{CC} {common} {flags} pan.c -o pan",
                      f"./pan -n -m{depth} {options}")


def rumur_rows(workload: Workload, threads: int, reduced: bool) -> Iterator[PeerRow]:
    tuning = workload.tuning or {}
    states = tuning["rumur_reduced_states"] if reduced else workload.states
    symmetry = "heuristic" if states < workload.states else "off"
    for name, trace, load in (("no-trace", "off", 0.375), ("trace", "diff", 0.375), ("lean", "off", 0.9)):
        # Rumur makes capacity / (8 * bytes per state) slots, rounded down to a power of two.
        state_bytes = tuning["rumur_state_bytes"] + (0 if trace == "off" else 8)
        capacity = 2 ** math.ceil(math.log2(states / load)) * 12 * state_bytes
        generate = (f"rumur --threads {threads} --symmetry-reduction {symmetry} --scalarset-schedules off"
                    f" --counterexample-trace {trace} --deadlock-detection {tuning['rumur_deadlock']}"
                    f" --set-capacity {capacity} --set-expand-threshold 90 model.m -o model.c")
        yield PeerRow("rumur", name, threads, reduced, generate,
                      f"{CC} {INLINE} -std=c11 -mcx16 model.c -o model -lpthread", "./model")


def peer_rows(workload: Workload) -> list[PeerRow]:
    """Unreduced before reduced and one thread before two, so that each row races only those it is compared with."""
    if workload.tuning is None:
        return []
    if not workload.file(".pml").exists():
        return list(rumur_rows(workload, threads=1, reduced=False))
    rows = [row for reduced in (False, True) for threads in (1, 2) for rows_of in (rumur_rows, spin_rows)
            for row in rows_of(workload, threads, reduced)]
    return [row for row in rows if not row.saves_memory() or (row.threads == 1 and not row.reduced)]


def model_of(row: PeerRow, workload: Workload) -> tuple[str, str]:
    """Its file's name and text."""
    extension = ".m" if row.peer == "rumur" else ".pml"
    model = workload.file(extension).read_text()
    # SPIN takes its constants on the command line.
    for name, value in workload.constants.items():
        model = re.sub(rf"const {name}: \d+;", f"const {name}: {value};", model)
    return f"model{extension}", model


@dataclass(frozen=True)
class PeerCache:
    """The peers' compiled verifiers, each in a folder named by all that went into it. They fit only this machine."""
    root: Path

    def folder_of(self, row: PeerRow, workload: Workload) -> Path:
        """Builds it if it is not there."""
        name, model = model_of(row, workload)
        digest = hashlib.sha256("\n".join([row.generate, row.compile, model]).encode()).hexdigest()[:16]
        folder = self.root / f"{workload.name}-{row.name().replace(' ', '-')}-{digest}"
        if not folder.exists():
            draft = folder.with_name(folder.name + ".part")
            shutil.rmtree(draft, ignore_errors=True)
            draft.mkdir(parents=True)
            (draft / name).write_text(model)
            run(row.generate.split(), draft)
            run(row.compile.split(), draft)
            draft.rename(folder)
        return folder

    def build(self, rows: Iterable[tuple[PeerRow, Workload]]) -> None:
        with ThreadPoolExecutor(os.cpu_count()) as compilers:
            list(compilers.map(lambda each: self.folder_of(*each), rows))


def counted_states(row: PeerRow, output: str) -> int:
    if row.peer == "spin":
        counts = re.findall(r"(\d+) states, stored", output)
        is_lossy = re.search("too small|not completed|table is full|states lost|Hash-Compact", output)
        is_clean = "errors: 0" in output and not is_lossy
    else:
        counts = re.findall(r"(\d+) states, \d+ rules fired", output)
        is_clean = "No error found" in output
    if not is_clean or not counts:
        raise BenchmarkError(f"{row.name()} reported an error or an incomplete search:\n{output[-2000:]}")
    return int(counts[-1])


def run_row(row: PeerRow, workload: Workload, cache: PeerCache, stop_after: float | None = None) -> Result:
    search = run(row.search.split(), cache.folder_of(row, workload), environment=HUGE_PAGES, stop_after=stop_after)
    if search.was_stopped:
        return Result(row.name(), search.seconds, 0, 0, was_stopped=True)
    states = counted_states(row, search.output)
    if states > workload.states or (states < workload.states and not row.reduced):
        raise BenchmarkError(f"{row.name()} counted {states} states of {workload.label()}, not {workload.states}")
    # A multi-core SPIN is several processes, and no single one need touch all of their memory.
    shared = [int(float(total) * 2**20) for total in re.findall(r"([\d.]+)\ttotal shared memory usage", search.output)]
    return Result(row.name(), search.seconds, max([search.peak_bytes, *shared]), states)
