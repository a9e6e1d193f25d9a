"""Runs the peers' rows for a workload, and keeps their results for a later run."""
import json
import re
from dataclasses import asdict
from pathlib import Path

from peers import PeerCache, PeerRow, Result, peer_rows, run_row
from report import note
from workload import Workload

PeerResults = list[tuple[PeerRow, Result]]


class SavedResults:
    """Results by workload and row, in a file if one is named."""

    def __init__(self, path: Path | None) -> None:
        self.path = path
        saved = json.loads(path.read_text())["results"] if path and path.exists() else {}
        self.results = {key: Result(**fields) for key, fields in saved.items()}

    def get(self, workload: Workload, row: PeerRow) -> Result | None:
        return self.results.get(f"{workload.label()}: {row.name()}")

    def add(self, workload: Workload, result: Result) -> None:
        self.results[f"{workload.label()}: {result.row}"] = result
        if self.path:
            draft = self.path.with_name(self.path.name + ".part")
            results = {key: asdict(saved) for key, saved in self.results.items()}
            draft.write_text(json.dumps({"format": 1, "results": results}, indent=1))
            draft.replace(self.path)


def fastest(results: PeerResults, threads: int, reduced: bool) -> Result | None:
    """The best of the rows that use no more than these threads and reductions."""
    allowed = [result for row, result in results
               if row.threads <= threads and row.reduced <= reduced and not result.was_stopped]
    return min(allowed, key=lambda result: result.seconds) if allowed else None


def chosen_rows(workload: Workload, pattern: str, only_best: bool) -> list[PeerRow]:
    return [row for row in peer_rows(workload)
            if re.search(pattern, row.name()) and (not only_best or row.name() in workload.best_rows)]


def race_peers(workload: Workload, rows: list[PeerRow], cache: PeerCache, saved: SavedResults,
               finish_all: bool) -> PeerResults:
    unknown = [row for row in rows if (old := saved.get(workload, row)) is None or (finish_all and old.was_stopped)]
    cache.build((row, workload) for row in unknown)
    results: PeerResults = []
    for row in rows:
        result = saved.get(workload, row)
        if result is None or row in unknown:
            note(f"{workload.name}: {row.name()}")
            best = None if finish_all or row.saves_memory() else fastest(results, row.threads, row.reduced)
            # A search is never stopped while it may still be setting up its shared memory.
            result = run_row(row, workload, cache, max(best.seconds, 2) if best else None)
            saved.add(workload, result)
        results.append((row, result))
    return results
