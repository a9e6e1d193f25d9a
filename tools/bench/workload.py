"""The workloads of workloads/workloads.json, each at one size."""
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).resolve().parent / "workloads"
SMALL_STEPS = "small steps"
LARGE_STEPS = "large steps"


@dataclass(frozen=True)
class Workload:
    name: str
    constants: dict[str, int]
    states: int = 0
    transitions: int = 0
    tuning: dict[str, Any] | None = None  # sizes the peers' tables; None if it has no twins
    shape: str = ""  # of one that is compared with the peers
    best_rows: tuple[str, ...] = ()  # the peers' rows that were the fastest or the leanest when all were run

    def file(self, extension: str) -> Path:
        return FOLDER / (self.name + extension)

    def definitions(self) -> list[str]:
        return [f"-D{name}={value}" for name, value in self.constants.items()]

    def label(self) -> str:
        return " ".join([self.name, *(f"{name}={value}" for name, value in self.constants.items())])


def load_workloads(size: str) -> dict[str, Workload]:
    listed = json.loads((FOLDER / "workloads.json").read_text())
    return {name: Workload(name, shape=entry.get("shape", ""), best_rows=tuple(entry.get("best_rows", ())),
                           **entry[size])
            for name, entry in listed.items()}
