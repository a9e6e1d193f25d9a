"""Follows docs/designing.md as a reader would: saves its files, runs its commands and compares what they print."""
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

import shipped

FENCE = re.compile(r"^```(\w+) ?(\S*)\n(.*?)^```", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)


def output_of(command, folder):
    script = 'interleave() { "$0" "$@"; }; ' + command
    return subprocess.run(["sh", "-c", script, shipped.PROGRAM], cwd=folder, stdout=subprocess.PIPE,
                          stderr=subprocess.STDOUT, encoding="utf-8").stdout


def pattern_of(shown):
    """White space may differ, and "..." stands for anything."""
    return r"\A\s*" + r"\s*".join("(?s:.*)" if word == "..." else re.escape(word) for word in shown.split()) + r"\s*\Z"


class Guide(unittest.TestCase):
    def test_its_commands_print_what_it_shows(self):
        page = (shipped.ROOT / "docs" / "designing.md").read_text(encoding="utf-8")
        commands_run = 0
        with tempfile.TemporaryDirectory() as folder:
            for language, file, text in FENCE.findall(page):
                if file:
                    Path(folder, file).write_text(text, encoding="utf-8")
                if language == "console":
                    for command, shown in COMMAND.findall(text):
                        self.assertRegex(output_of(command, folder), pattern_of(shown), command)
                        commands_run += 1
        self.assertEqual(commands_run, page.count("\n$ "))
