"""Writes answers.jsonl. Usage: python3 record.py RELEASED_PROGRAM RELEASED_CHECKOUT

The litmus levels are read from ../shared/cases/litmus beside that checkout.
"""
import json
import sys
from pathlib import Path

from answers import ANSWERS, ROOT, answer_of

LARGE_STEPS = {"german": {"N": 2, "D": 2}, "window": {"C": 2}, "fischer": {"K": 10}, "ring": {"N": 5}}


def main(program: str, checkout: Path) -> None:
    runs: list[tuple[Path, str, dict[str, int]]] = [
        (checkout, str(path.relative_to(checkout)), {})
        for folder in ("levels", "tests/cases", "../shared/cases/litmus")
        for path in sorted((checkout / folder).rglob("*.level"))]
    workloads = json.loads((checkout / "tools/bench/workloads/workloads.json").read_text())
    sizes = {name: entry["small"]["constants"] for name, entry in workloads.items()} | LARGE_STEPS
    runs += [(ROOT, f"tools/bench/workloads/{name}.level", constants) for name, constants in sizes.items()]
    with ANSWERS.open("w") as file:
        for root, level, constants in runs:
            options = [f"-D{name}={value}" for name, value in constants.items()]
            answer = answer_of(program, root / level, options)
            if "error" in answer:
                sys.exit(answer["error"])
            print(json.dumps({"level": level, "options": options, "answer": answer}), file=file)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
