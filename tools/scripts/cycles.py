#!/usr/bin/env python3
"""Fails if C++ folders include each other in a cycle, or the page's modules or folders import each other in one.

A C++ folder, such as solver/level, counts together with its sub-folders.
"""
import graphlib
import os
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

INCLUDE = re.compile(r'^\s*#\s*include\s+"([^"]+/[^"]+)"', re.MULTILINE)
IMPORT = re.compile(r"""\b(?:from|import)\s*\(?\s*["'](\.\.?/[^"']+)["']""")

# For each part, the parts that it uses, each with a line that shows why.
Uses = dict[str, dict[str, str]]


def sources(root: Path, folders: list[str], suffixes: list[str]) -> Iterator[tuple[Path, str]]:
    for folder in folders:
        for path in sorted((root / folder).rglob("*")):
            if path.suffix in suffixes and "node_modules" not in path.parts:
                yield path.relative_to(root), path.read_text(encoding="utf-8")


def folder_of(path: Path) -> str:
    return "/".join(path.parent.parts[:2])


def includes(root: Path) -> Uses:
    uses: Uses = defaultdict(dict)
    for path, text in sources(root, ["src", "solver", "game", "tools"], [".h", ".cpp"]):
        for header in INCLUDE.findall(text):
            if folder_of(Path(header)) != folder_of(path):
                uses[folder_of(path)].setdefault(folder_of(Path(header)), f"{path} includes {header}")
    return uses


def module_of(path: Path) -> str:
    return re.sub(r"(/index)?(\.[jt]sx?)?$", "", os.path.normpath(path), count=1)


def imports(root: Path) -> Uses:
    uses: Uses = defaultdict(dict)
    for path, text in sources(root, ["game/web/src"], [".ts", ".tsx"]):
        for name in IMPORT.findall(text):
            uses[module_of(path)][module_of(path.parent / name)] = f"{path} imports {name}"
    return uses


def between_folders(modules: Uses) -> Uses:
    """A module at the top of the page's sources is a part of its own."""
    def part_of(module: str) -> str:
        return "/".join(Path(module).parts[:4])

    uses: Uses = defaultdict(dict)
    for user, used in modules.items():
        for module, why in used.items():
            if part_of(module) != part_of(user):
                uses[part_of(user)].setdefault(part_of(module), why)
    return uses


def cycles(uses: Uses) -> Iterator[list[str]]:
    """Takes each cycle's first edge out of `uses`, to go on to the next."""
    while True:
        try:
            graphlib.TopologicalSorter(uses).prepare()
            return
        except graphlib.CycleError as error:
            parts = error.args[1][::-1]
            yield [uses[user][used] for user, used in zip(parts, parts[1:])]
            del uses[parts[0]][parts[1]]


def main(root: Path) -> int:
    modules = imports(root)
    found = [*cycles(includes(root)), *cycles(modules)]
    found += cycles(between_folders(modules))
    for cycle in found:
        print("A cycle:", *cycle, sep="\n  ")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1] if len(sys.argv) > 1 else ".")))
