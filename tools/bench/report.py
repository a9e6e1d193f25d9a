"""Writes figures as Markdown."""
import re
import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path


def note(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


@dataclass(frozen=True)
class Report:
    """Prints each part, and puts it between the page's `<!-- NAME -->` and the next `<!-- end -->`."""
    page: Path | None

    def text(self, name: str, text: str) -> None:
        print(text.rstrip(), end="\n\n", flush=True)
        if self.page:
            place = re.compile(rf"(<!-- {re.escape(name)} -->\n).*?(<!-- end -->)", re.DOTALL)
            self.page.write_text(place.sub(lambda old: f"{old[1]}{text}\n{old[2]}", self.page.read_text()))

    def table(self, name: str, title: str, heading: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
        lines = ["| " + " | ".join(row) + " |" for row in [heading, ["---"] * len(heading), *rows]]
        if len(lines) > 2:
            print(f"### {title}\n")
            self.text(name, "\n".join(lines) + "\n")


def seconds_text(seconds: float) -> str:
    return f"{seconds * 1000:.1f} ms" if seconds < 0.1 else f"{seconds:.2f} s"


def bytes_text(size: float) -> str:
    return f"{size / 2**20:,.1f} MiB"


def rate_text(states: int, seconds: float) -> str:
    return f"{states / seconds / 1e6:.2f} million states/s"
