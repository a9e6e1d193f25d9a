"""Runs the peers' rows for a workload, and keeps their results for a later run."""
import json
import os
import re
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from pathlib import Path

from peers import PeerRow, Result, build_row, peer_rows, run_row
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


def race_peers(workload: Workload, pattern: str, saved: SavedResults, finish_all: bool) -> PeerResults:
    rows = [row for row in peer_rows(workload) if re.search(pattern, row.name())]
    results: PeerResults = []
    with tempfile.TemporaryDirectory(prefix="interleave-bench-") as scratch:
        folders = {row: Path(scratch, str(index)) for index, row in enumerate(rows)}
        unknown = [row for row in rows if (old := saved.get(workload, row)) is None or (finish_all and old.was_stopped)]
        with ThreadPoolExecutor(os.cpu_count()) as compilers:
            list(compilers.map(lambda row: build_row(row, workload, folders[row]), unknown))
        for row in rows:
            result = saved.get(workload, row)
            if result is None or row in unknown:
                note(f"{workload.name}: {row.name()}")
                best = None if finish_all or row.saves_memory() else fastest(results, row.threads, row.reduced)
                # A search is never stopped while it may still be setting up its shared memory.
                result = run_row(row, workload, folders[row], max(best.seconds, 2) if best else None)
                saved.add(workload, result)
            results.append((row, result))
    return results
