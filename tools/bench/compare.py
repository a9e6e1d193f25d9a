"""Sets Interleave beside the peers' best rows."""
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from statistics import geometric_mean

from bench import Bench
from peers import Result
from race import PeerResults, fastest
from report import bytes_text, note, print_table, seconds_text
from workload import Workload


@dataclass(frozen=True)
class Setting:
    threads: int
    reduce: str

    def title(self) -> str:
        return f"`--reduce {self.reduce}`, {self.threads} thread{'s' if self.threads > 1 else ''}"


SETTINGS = (Setting(1, "none"), Setting(2, "none"), Setting(2, "auto"))


@dataclass(frozen=True)
class Comparison:
    workload: Workload
    ours: dict[Setting, Result]
    peers: PeerResults

    def our_peak(self) -> int:
        return max(result.peak_bytes for setting, result in self.ours.items() if setting.reduce == "none")

    def leanest(self, configuration: str) -> Result | None:
        results = [result for row, result in self.peers if row.configuration == configuration]
        return min(results, key=lambda result: result.peak_bytes) if results else None


# A table's cells for one workload, and its ratio if a peer ran.
Line = tuple[list[str], float | None]


def compare(bench: Bench, workload: Workload, peers: PeerResults) -> Comparison:
    note(f"{workload.name}: interleave")
    ours = {setting: bench.prove(workload, setting.threads, setting.reduce) for setting in SETTINGS}
    return Comparison(workload, ours, peers)


def speed_line(comparison: Comparison, setting: Setting) -> Line:
    ours = comparison.ours[setting]
    cells = [f"{ours.states:,}", seconds_text(ours.seconds), bytes_text(ours.peak_bytes)]
    peer = fastest(comparison.peers, setting.threads, setting.reduce == "auto")
    if peer is None:
        return cells + ["", "", ""], None
    return cells + [peer.row, seconds_text(peer.seconds), bytes_text(peer.peak_bytes)], peer.seconds / ours.seconds


def memory_line(comparison: Comparison, configuration: str) -> Line:
    def cells_of(peak: int) -> list[str]:
        return [bytes_text(peak), f"{peak / comparison.workload.states:.1f}"]

    ours, peer = comparison.our_peak(), comparison.leanest(configuration)
    if peer is None:
        return cells_of(ours) + ["", "", "", ""], None
    return cells_of(ours) + [peer.row, *cells_of(peer.peak_bytes), seconds_text(peer.seconds)], peer.peak_bytes / ours


def rows_with_means(comparisons: Sequence[Comparison], line_of: Callable[[Comparison], Line]) -> Iterator[list[str]]:
    for held_out, group in ((False, "tuned on"), (True, "held out")):
        lines = {each.workload.name: line_of(each) for each in comparisons if each.workload.held_out == held_out}
        for name, (cells, ratio) in lines.items():
            yield [f"`{name}`", *cells, "" if ratio is None else f"{ratio:.1f}"]
        if ratios := [ratio for _, ratio in lines.values() if ratio is not None]:
            yield [f"**Geometric mean, {group}**", *[""] * len(cells), f"**{geometric_mean(ratios):.1f}**"]


def print_comparisons(comparisons: Sequence[Comparison]) -> None:
    heading = ["Workload", "States", "Time", "Peak", "Fastest peer", "Its time", "Its peak", "Times as fast"]
    for setting in SETTINGS:
        print_table(setting.title(), heading, rows_with_means(comparisons, lambda each: speed_line(each, setting)))
    heading = ["Workload", "Peak", "Bytes a state", "Peer", "Its peak", "Its bytes a state", "Its time",
               "Its peak over ours"]
    print_table("Peak memory, `--reduce none`, against the leanest hash table", heading,
                rows_with_means(comparisons, lambda each: memory_line(each, "lean")))
    print_table("Peak memory, `--reduce none`, against SPIN's minimised automaton", heading,
                rows_with_means([each for each in comparisons if each.leanest("automaton")],
                                lambda each: memory_line(each, "automaton")))


def print_peer_rows(comparisons: Sequence[Comparison]) -> None:
    times: dict[str, dict[str, str]] = {}
    for each in comparisons:
        for _, result in each.peers:
            text = ("over " if result.was_stopped else "") + seconds_text(result.seconds)
            times.setdefault(result.row, {})[each.workload.name] = text
    names = [each.workload.name for each in comparisons]
    print_table("Every row of the peers", ["Row", *(f"`{name}`" for name in names)],
                ([row, *(cells.get(name, "") for name in names)] for row, cells in times.items()))
