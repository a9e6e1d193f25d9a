"""Sets Interleave beside the peers' best rows."""
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import geometric_mean

from bench import Bench
from peers import Result
from race import PeerResults, fastest
from report import Report, bytes_text, note, seconds_text
from workload import LARGE_STEPS, SMALL_STEPS, Workload


@dataclass(frozen=True)
class Setting:
    threads: int
    reduce: str

    def title(self) -> str:
        return f"`--reduce {self.reduce}`, {self.threads} thread{'s' if self.threads > 1 else ''}"


SETTINGS = {
    SMALL_STEPS: (Setting(1, "none"), Setting(2, "none"), Setting(2, "auto")),
    LARGE_STEPS: (Setting(1, "none"),),
}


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
    ours = {setting: bench.prove(workload, setting.threads, setting.reduce) for setting in SETTINGS[workload.shape]}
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


def rows_with_mean(lines: dict[str, Line]) -> Iterator[list[str]]:
    for name, (cells, ratio) in lines.items():
        yield [f"`{name}`", *cells, "" if ratio is None else f"{ratio:.1f}"]
    if ratios := [ratio for _, ratio in lines.values() if ratio is not None]:
        yield ["**Geometric mean**", *[""] * len(cells), f"**{geometric_mean(ratios):.1f}**"]


def report_speeds(report: Report, comparisons: Sequence[Comparison]) -> None:
    heading = ["Workload", "States", "Time", "Peak", "Fastest peer", "Its time", "Its peak", "Times as fast"]
    summary = []
    for shape, settings in SETTINGS.items():
        for setting in settings:
            lines = {each.workload.name: speed_line(each, setting)
                     for each in comparisons if each.workload.shape == shape}
            title = f"{shape.capitalize()}, {setting.title()}"
            report.table(f"{shape} x{setting.threads} {setting.reduce}", title, heading, rows_with_mean(lines))
            if ratios := {name: ratio for name, (_, ratio) in lines.items() if ratio is not None}:
                ranked = sorted(ratios, key=ratios.__getitem__)
                summary.append([title, f"**{geometric_mean(ratios.values()):.1f}**",
                                *(f"{ratios[name]:.1f} (`{name}`)" for name in (ranked[0], ranked[-1]))])
    report.table("summary", "Times as fast as the fastest peer", ["Search", "Geometric mean", "Least", "Most"], summary)


def report_memory(report: Report, comparisons: Sequence[Comparison]) -> None:
    heading = ["Workload", "Peak", "Bytes a state", "Peer", "Its peak", "Its bytes a state", "Its time",
               "Its peak over ours"]
    for configuration, peer in (("lean", "the leanest hash table"), ("automaton", "SPIN's minimised automaton")):
        lines = {each.workload.name: memory_line(each, configuration)
                 for each in comparisons if each.leanest(configuration)}
        report.table(f"memory {configuration}", f"Peak memory, `--reduce none`, against {peer}", heading,
                     rows_with_mean(lines))


def report_peer_rows(report: Report, comparisons: Sequence[Comparison]) -> None:
    times: dict[str, dict[str, str]] = {}
    for each in comparisons:
        for _, result in each.peers:
            text = ("over " if result.was_stopped else "") + seconds_text(result.seconds)
            times.setdefault(result.row, {})[each.workload.name] = text
    names = [each.workload.name for each in comparisons]
    report.table("peer rows", "Every row of the peers", ["Row", *(f"`{name}`" for name in names)],
                 ([row, *(cells.get(name, "") for name in names)] for row, cells in times.items()))
