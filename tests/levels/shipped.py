"""Reads the campaign and the Manual from levels/, and asks the program about them."""
import json
import os
import re
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LEVELS = ROOT / "levels"
PROGRAM = os.environ.get("INTERLEAVE", str(ROOT / "build" / "interleave"))


def ask(*words):
    done = subprocess.run([PROGRAM, *words, "--json"], stdout=subprocess.PIPE, check=True)
    return json.loads(done.stdout)


def read_list(name, key):
    return json.loads((LEVELS / name).read_text(encoding="utf-8"))[key]


class Level:
    """A shipped level or program. Each has a blank line after its headers, whose keys are spelt as in the manual."""

    def __init__(self, folder, name, label=None):
        self.chapter, self.id, self.label = folder, name, label
        self.is_program = (LEVELS / folder / f"{name}.cs").exists()
        self.path = LEVELS / folder / (name + (".cs" if self.is_program else ".level"))
        self.repair = self.path.with_suffix(".fixed" + self.path.suffix)
        self.text = self.path.read_text(encoding="utf-8")
        head, self.code = self.text.split("\n\n", 1)
        head = re.sub(r"^//! ", "", head, flags=re.MULTILINE)
        self.headers = [line.split(": ", 1) for line in re.sub(r"\n +", " ", head).split("\n")]

    def all(self, key):
        return [value for name, value in self.headers if name == key]

    def one(self, key):
        return next(iter(self.all(key)), "")

    def is_safe(self):
        return self.one("Expect") == "safe"

    def sections(self):
        """Each section's name, with the lines that are not blank."""
        parts = re.split(r"^([A-Z]+(?:\[\w+\])?): *$", self.code, flags=re.MULTILINE)
        return {name: list(filter(str.strip, code.split("\n"))) for name, code in zip(parts[1::2], parts[2::2])}


def campaign():
    return [Level(chapter["id"], level["id"], level["label"])
            for chapter in read_list("campaign.json", "chapters") for level in chapter["levels"]]


def manual():
    return [entry for category in read_list("manual/index.json", "categories")
            for entry in read_list(f"manual/{category['id']}.json", "entries")]


def example_of(entry):
    return Level("manual/examples", entry["example"])
