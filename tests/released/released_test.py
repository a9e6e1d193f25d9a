"""What version 1.0.0 answered and saved still holds."""
import json
import os
import shutil
import subprocess
import tempfile
import unittest
import urllib.request
from pathlib import Path
from typing import Any

from answers import ANSWERS, HERE, ROOT, answer_of

PROGRAM = os.path.abspath(os.environ.get("INTERLEAVE", ROOT / "build" / "interleave"))


class Levels(unittest.TestCase):
    """Each keeps its verdict, its trace and its counts under `--reduce none`.

    Three levels with a timed `Monitor.Wait` have larger counts than in version 1.0.0, which lacked one of its results.
    """
    maxDiff = None

    def compare(self, folder: str) -> None:
        records = [record for record in map(json.loads, ANSWERS.read_text().splitlines())
                   if record["level"].startswith(folder)]
        self.assertTrue(records)
        for record in records:
            with self.subTest(record["level"]):
                self.assertEqual(answer_of(PROGRAM, ROOT / record["level"], record["options"]), record["answer"])

    def test_shipped(self) -> None:
        self.compare("levels/")

    def test_cases(self) -> None:
        self.compare("tests/cases/")

    def test_workloads(self) -> None:
        self.compare("tools/bench/")

    @unittest.skipUnless((ROOT / "../shared/cases/litmus").is_dir(), "../shared/cases/litmus is absent")
    def test_litmus(self) -> None:
        self.compare("../shared/cases/litmus/")


class Progress(unittest.TestCase):
    def setUp(self) -> None:
        data = self.enterContext(tempfile.TemporaryDirectory())
        self.file = Path(data, "interleave", "progress.json")
        self.file.parent.mkdir()
        shutil.copy(HERE / "progress.json", self.file)
        self.saved = json.loads(self.file.read_text())
        command = [PROGRAM, "play", str(HERE / "own"), "--no-open", "--port", "0"]
        game = self.enterContext(subprocess.Popen(command, text=True, stderr=subprocess.DEVNULL,
                                                  stdout=subprocess.PIPE, env={**os.environ, "XDG_DATA_HOME": data}))
        self.addCleanup(game.terminate)
        assert game.stdout
        self.address = game.stdout.readline().split()[-1].rstrip("/")

    def ask(self, **request: Any) -> Any:
        post = urllib.request.Request(f"{self.address}/api", json.dumps(request).encode(),
                                      {"Content-Type": "application/json"})
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(post) as response:
            return json.load(response)

    def assert_holds_all(self, progress: Any) -> None:
        for table in ("levels", "repairs"):
            for name, result in self.saved[table].items():
                self.assertLessEqual(result.items(), progress[table][name].items())

    def test_the_menu_shows_each_result(self) -> None:
        menu = {level["id"]: level for chapter in self.ask(type="menu")["chapters"] for level in chapter["levels"]}
        for key, result in self.saved["levels"].items():
            if key != "a-level-that-is-gone":
                self.assertLessEqual(result.items(), menu[key.split("@")[0]]["result"].items(), key)
        self.assertEqual(menu["3-deadlocks"]["repair"], "repaired")

    def test_a_new_result_is_saved_beside_the_old_ones(self) -> None:
        self.ask(type="progress-import", progress={"version": 1, "levels": {"new": {"moves": 3, "hinted": False}}})
        for progress in (json.loads(self.file.read_text()), self.ask(type="progress-export")["progress"]):
            self.assert_holds_all(progress)
            self.assertEqual(progress["levels"]["new"]["moves"], 3)
