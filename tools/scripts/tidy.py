#!/usr/bin/env python3
"""Runs clang-tidy on a build's translation units, and remembers the ones that pass by a hash of all that they read."""
import argparse
import hashlib
import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TIDY = ["clang-tidy-19", "-quiet", "-extra-arg=-w"]


def output_of(*words: str) -> str:
    return subprocess.run(words, stdout=subprocess.PIPE, text=True, check=True).stdout


def digest(content: bytes) -> str:
    """The checkout's path is left out, so that a pass counts in every checkout."""
    return hashlib.sha256(content.replace(bytes(ROOT), b"")).hexdigest()


@cache
def file_digest(path: str) -> str:
    return digest(path.encode() + Path(path).read_bytes())


def chosen_units(build: Path, targets: list[str]) -> list[dict[str, str]]:
    units: list[dict[str, str]] = json.loads((build / "compile_commands.json").read_text())
    units = [unit for unit in units if not unit["file"].endswith(".embedded.cpp")]
    of_target = {name: [unit for unit in units if f"CMakeFiles/{name}.dir/" in unit["command"]] for name in targets}
    for name, found in of_target.items():
        if not found:
            sys.exit(f"There is no target {name}.")
    return [unit for found in of_target.values() for unit in found] if targets else units


def files_read(build: Path, units: list[dict[str, str]]) -> dict[str, list[str]]:
    database = build / "tidy_commands.json"
    database.write_text(json.dumps(units))
    scan = json.loads(output_of("clang-scan-deps-19", "-format=experimental-full", f"-compilation-database={database}"))
    return {command["input-file"]: command["file-deps"]
            for unit in scan["translation-units"] for command in unit["commands"]}


def passes(build: Path, source: str, record: Path) -> bool:
    done = subprocess.run([*TIDY, "-p", str(build), source], capture_output=True, text=True)
    if done.returncode == 0:
        record.touch()
    else:
        print(done.stdout + done.stderr, end="", flush=True)
    return done.returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, required=True, help="the folder with compile_commands.json")
    parser.add_argument("--cache", type=Path, required=True, help="where passes are remembered")
    parser.add_argument("--jobs", type=int, required=True)
    parser.add_argument("targets", nargs="*", help="CMake targets; by default, all")
    options = parser.parse_args()
    options.cache.mkdir(parents=True, exist_ok=True)

    units = chosen_units(options.build, options.targets)
    reads = files_read(options.build, units)
    settings = [*TIDY, output_of(TIDY[0], "--version"), (ROOT / ".clang-tidy").read_text()]
    records = {unit["file"]: options.cache / digest(
        "\n".join([*settings, unit["command"], *map(file_digest, reads[unit["file"]])]).encode()) for unit in units}
    changed = [source for source, record in records.items() if not record.exists()]
    print(f"{len(changed)} of {len(units)} units have not passed as they are now.", flush=True)
    with ThreadPoolExecutor(options.jobs) as pool:
        return 0 if all(list(pool.map(lambda source: passes(options.build, source, records[source]), changed))) else 1


if __name__ == "__main__":
    sys.exit(main())
