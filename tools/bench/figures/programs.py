"""Proofs of C# programs, on two threads."""
import json
from collections.abc import Iterator
from dataclasses import dataclass

from bench import Bench, Figure, effort
from peers import CC, HUGE_PAGES, PeerRow, Result, counted_states
from process import BenchmarkError, run
from report import bytes_text, seconds_text
from workload import Workload

FAILURES_ONLY = ("--goal", "failure", "--memory", "sequential")


@dataclass(frozen=True)
class Proof:
    name: str
    small: dict[str, int]
    full: dict[str, int]
    options: tuple[str, ...] = ()
    pan_options: str = ""  # the depth and the table's size, if SPIN proves its twin

    def workload(self, size: str) -> Workload:
        return Workload(self.name, self.full if size == "full" else self.small)

    def spin_row(self, size: str) -> PeerRow:
        """With SPIN's reductions."""
        return PeerRow("spin", "dfs", 1, True, f"spin {' '.join(self.workload(size).definitions())} -a model.pml",
                       f"{CC} -DSAFETY -DNOFAIR -DNOBOUNDCHECK -DMURMUR -DNOCOMP pan.c -o pan",
                       f"./pan -n {self.pan_options}")


PROOFS = (
    Proof("treiber-stack", {"Depth": 1}, {}),
    Proof("channel-pipeline", {"Items": 1}, {}),
    Proof("treiber-stack", {"Depth": 1}, {"Workers": 3, "Depth": 1}, pan_options="-m4000000 -w25"),
    Proof("treiber-stack", {"Depth": 2}, {"Depth": 6}, FAILURES_ONLY),
    Proof("linked-queue", {"Items": 1}, {"Items": 4}, FAILURES_ONLY),
    Proof("channel-pipeline", {"Items": 2}, {"Workers": 4, "Items": 4}, FAILURES_ONLY),
    Proof("async-ledger", {"Accounts": 2}, {"Accounts": 6}, FAILURES_ONLY),
)


def peers_needed(size: str) -> list[tuple[PeerRow, Workload]]:
    return [(proof.spin_row(size), proof.workload(size)) for proof in PROOFS if proof.pan_options]


def prove(bench: Bench, proof: Proof) -> Result:
    workload = proof.workload(bench.size)
    search = bench.interleave("solve", str(workload.file(".cs")), *workload.definitions(), *proof.options,
                              "--threads", "2", "--json")
    answer = json.loads(search.output)
    if answer["verdict"] != "safe":
        raise BenchmarkError(f"{workload.label()} is {answer['verdict']}, not safe")
    return Result(proof.name, search.seconds, search.peak_bytes, answer["states"])


def measure(bench: Bench) -> Iterator[Figure]:
    for proof in PROOFS:
        workload = proof.workload(bench.size)
        ours = prove(bench, proof)
        command = " ".join([f"{proof.name}.cs", *workload.definitions(), *proof.options])
        yield Figure(f"`{command}`", f"{effort(ours)}, {ours.peak_bytes / ours.states:,.0f} bytes a state")
        if proof.pan_options:
            row = proof.spin_row(bench.size)
            twin = run(row.search.split(), bench.peers.folder_of(row, workload), environment=HUGE_PAGES)
            yield Figure(f"its Promela twin, `{row.name()}`",
                         f"{counted_states(row, twin.output):,} states, {seconds_text(twin.seconds)}, "
                         f"{bytes_text(twin.peak_bytes)}; {twin.seconds / ours.seconds:.2f} times our time")
