"""The answers that are kept in tests/cases/programs are .NET's."""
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

    def test_all_that_a_racy_program_prints_on_dotnet_is_an_outcome(self):
        paths = sorted(CASES.glob("racy/*.cs"))
        self.assertTrue(paths)
        for path, seen in zip(paths, Judge().racy_outputs(paths, RACY_RUNS), strict=True):
            with self.subTest(path.name):
                possible = outcomes(path)
                for output in seen:
                    self.assertIn(("ends", lines_of(output)), possible)
