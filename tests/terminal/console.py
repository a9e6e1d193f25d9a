"""Runs the terminal game in a tmux of its own, to press keys and read the screen."""
import json
import os
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("INTERLEAVE", str(ROOT / "build/interleave"))
PATIENCE_SECONDS = 60


class ConsoleTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.environment = {**os.environ, "XDG_DATA_HOME": folder.name, "NO_COLOR": "", "TERM": "xterm-256color"}

    def tmux(self, *words, check=True):
        command = ["tmux", "-u", "-f", os.devnull, "-S", str(self.folder / "tmux"), *words]
        return subprocess.run(command, env=self.environment, check=check, capture_output=True, encoding="utf-8").stdout

    def start(self, level=None, *options, name="own.level"):
        """At the menu, or in the level with that text."""
        arguments = []
        if level is not None:
            (self.folder / name).write_text(level, encoding="utf-8")
            arguments = [str(self.folder / name), *options]
        self.tmux("new-session", "-d", "-x", "80", "-y", "24", PROGRAM, "play", "--terminal", *arguments)
        self.addCleanup(self.tmux, "kill-server", check=False)
        self.sees("Quit Game" if level is None else "Objective")

    def press(self, *keys):
        self.tmux("send-keys", *keys)

    def screen(self, *options):
        return self.tmux("capture-pane", "-p", *options)

    def sees(self, *texts):
        """Waits until the screen shows all of the texts, which may be wrapped, and returns it."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            screen = " ".join(self.screen().split())
            if all(text in screen for text in texts):
                return screen
            self.assertLess(time.monotonic(), deadline, f"never saw {texts} on\n{self.screen()}")
            time.sleep(0.02)

    def progress(self):
        return json.loads((self.folder / "interleave/progress.json").read_text())["levels"]
