"""Writes figures as Markdown."""
import sys
from collections.abc import Iterable, Sequence


def note(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def print_table(title: str, heading: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    lines = ["| " + " | ".join(row) + " |" for row in [heading, ["---"] * len(heading), *rows]]
    if len(lines) > 2:
        print(f"### {title}\n", *lines, "", sep="\n", flush=True)


def seconds_text(seconds: float) -> str:
    return f"{seconds * 1000:.1f} ms" if seconds < 0.1 else f"{seconds:.2f} s"


def bytes_text(size: float) -> str:
    return f"{size / 2**20:,.1f} MiB"


def rate_text(states: int, seconds: float) -> str:
    return f"{states / seconds / 1e6:.1f} million states/s"
