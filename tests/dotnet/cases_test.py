"""The answers that are kept in tests/cases/programs are .NET's."""
import tempfile
import unittest

from judge import Judge
from subject import ROOT, lines_of, needs_dotnet, outcomes

CASES = ROOT / "tests/cases/programs"
RACY_RUNS = 500


@needs_dotnet
class Cases(unittest.TestCase):
    maxDiff = None

    def test_dotnet_still_prints_each_kept_output(self):
        paths = sorted(CASES.glob("output/*.cs"))
        self.assertTrue(paths)
        for path, answer in zip(paths, Judge().answers(paths), strict=True):
            with self.subTest(path.name):
                self.assertEqual(answer.fault, "")
                self.assertEqual(answer.output, path.with_suffix(".out").read_bytes().decode())

    def test_the_games_programs_build_and_those_that_are_safe_end_as_we_say(self):
        paths = sorted((ROOT / "levels").rglob("*.cs"))
        safe = [path for path in paths if "//! Expect: safe" in path.read_text(encoding="utf-8")]
        self.assertTrue(safe)
        with tempfile.TemporaryDirectory() as folder:
            for path, assembly in zip(paths, Judge().compile("plain", folder, paths), strict=True):
                self.assertTrue(assembly.exists(), path)
        for path, answer in zip(safe, Judge().answers(safe), strict=True):
            with self.subTest(path.name):
                self.assertEqual(answer.fault, "")
                self.assertIn(("ends", lines_of(answer.output)), outcomes(path))

    def test_all_that_a_racy_program_prints_on_dotnet_is_an_outcome(self):
        paths = sorted(CASES.glob("racy/*.cs"))
        self.assertTrue(paths)
        for path, seen in zip(paths, Judge().racy_outputs(paths, RACY_RUNS), strict=True):
            with self.subTest(path.name):
                possible = outcomes(path)
                for output in seen:
                    self.assertIn(("ends", lines_of(output)), possible)
