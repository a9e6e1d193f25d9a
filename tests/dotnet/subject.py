"""Asks Interleave what a program can print."""
import json
import os
import subprocess
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("INTERLEAVE", str(ROOT / "build" / "interleave"))
needs_dotnet = unittest.skipUnless(os.environ.get("INTERLEAVE_TIER") == "full", "only the full tier runs .NET")


def outcomes(path):
    """The ending and the lines of each. It raises if the program is refused, or the search does not finish."""
    result = subprocess.run([PROGRAM, "outcomes", "--json", "--timeout", "120", path],
                            capture_output=True, encoding="utf-8")
    answer = json.loads(result.stdout or "{}")
    if not answer.get("complete"):
        raise AssertionError(f"exit code {result.returncode}\n{result.stderr}{result.stdout[:1000]}")
    return [(outcome["ending"], outcome["output"]) for outcome in answer["outcomes"]]


def lines_of(output):
    return output.removesuffix("\n").split("\n") if output else []
