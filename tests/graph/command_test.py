"""Files, limits and messages of `interleave graph`."""
import resource
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from support import ENDLESS, PROGRAM, ROOT, output, run

COUNTER = ROOT / "tools/bench/workloads/counter.level"


class Command(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def old_file(self, name):
        (self.folder / name).write_text("old")
        return self.folder / name

    def assert_untouched(self, path):
        self.assertEqual(path.read_text(), "old")
        self.assertEqual(list(self.folder.iterdir()), [path])

    def test_the_extension_picks_the_format(self):
        starts = {"a.dot": "digraph", "a.gv": "digraph", "a.GraphML": "<?xml", "a.json": "{",
                  "a.aut": "des", "a.svg": "<?xml"}
        for name, start in starts.items():
            self.assertEqual(output("graph", "3-deadlocks", "-o", self.folder / name), "")
            self.assertTrue((self.folder / name).read_text().startswith(start), name)
        output("graph", "3-deadlocks", "-o", self.folder / "a.txt", "--format", "aut")
        self.assertIn("[win: deadlock]", (self.folder / "a.txt").read_text())
        self.assertEqual(run("graph", "3-deadlocks", "-o", self.folder / "a.png").returncode, 2)

    def test_numbers_do_not_depend_on_threads(self):
        one, many = (output("graph", COUNTER, "--format", "aut", "--threads", threads) for threads in (1, 4))
        self.assertTrue(one == many)

    def test_a_graph_too_large_to_draw_names_the_views(self):
        path = self.old_file("big.svg")
        result = run("graph", "-", "-o", path, level=ENDLESS)
        self.assertEqual(result.returncode, 2)
        for view in ["--depth", "--only wins", "--merge-private"]:
            self.assertIn(view, result.stderr)
        self.assert_untouched(path)

    def test_missing_graphviz_says_how_to_install_it(self):
        path = self.old_file("a.svg")
        result = run("graph", "3-deadlocks", "-o", path, env={"PATH": str(self.folder)})
        self.assertEqual(result.returncode, 2)
        self.assertIn("apt install graphviz", result.stderr)
        self.assert_untouched(path)

    def test_a_failed_write_keeps_the_old_file(self):
        def allow_only_small_files():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))

        path = self.old_file("a.aut")
        result = run("graph", COUNTER, "-o", path, preexec_fn=allow_only_small_files)
        self.assertEqual(result.returncode, 2)
        self.assertIn("a.aut", result.stderr)
        self.assert_untouched(path)

    def test_an_interrupted_export_keeps_the_old_file(self):
        path = self.old_file("a.graphml")
        with subprocess.Popen([PROGRAM, "graph", COUNTER, "-DK=5", "-o", path], stderr=subprocess.PIPE) as child:
            while child.poll() is None and not any(each.stat().st_size > 3 for each in self.folder.iterdir()):
                time.sleep(0.005)
            child.send_signal(signal.SIGINT)
            self.assertIn(b"not written", child.stderr.read())
        self.assertEqual(child.returncode, 3)
        self.assert_untouched(path)

    def test_statistics_for_people(self):
        text = output("graph", "-", "--stats", level="T[2]:\n;\ncritical_section();\n")
        self.assertRegex(text, r"Layer widths +1 2 3 2 1\n")
        self.assertRegex(text, r"Wins +critical-section: 1 state\n")
        self.assertRegex(text, r"Shortest wins +2, of 2 moves\n")
