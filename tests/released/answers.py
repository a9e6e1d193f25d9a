"""What a program answers for a level, in the form that answers.jsonl keeps."""
import json
import subprocess
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
ANSWERS = HERE / "answers.jsonl"
KEPT = ("verdict", "reason", "win", "optimal", "loop", "states", "transitions")

Answer = dict[str, Any]


def move_text(move: dict[str, Any], line_count: int) -> str:
    """Lines count back from the end of the file, so that a level may gain a header."""
    details = [f"{key}={move[key]}" for key in ("choice", "variable", "position") if key in move]
    place = [f"@{move['line'] - line_count}"] if move.get("line") else []
    return " ".join([move["move"], str(move["thread"]), *details, *place])


def answer_of(program: str, level: Path, options: list[str]) -> Answer:
    done = subprocess.run([program, "solve", level, *options, "--reduce", "none", "--threads", "1", "--json"],
                          capture_output=True, encoding="utf-8")
    if done.returncode not in (0, 1, 3):
        return {"error": done.stderr, "exit_code": done.returncode}
    solution = json.loads(done.stdout)
    line_count = level.read_bytes().rstrip().count(b"\n") + 1
    answer = {key: solution.get(key) for key in KEPT}
    answer["trace"] = [move_text(move, line_count) for move in solution["trace"]]
    return {key: value for key, value in answer.items() if value is not None}
