"""Whatever .NET prints for a random racy program over tasks, cancellation and channels is among Interleave's outcomes.

    tasks_test.py show SEED   prints a program
    tasks_test.py keep        asks .NET for the sample's outputs again, after a change to the generator
"""
import json
import sys
import tempfile
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from generator.tasks import random_task_program
from judge import Judge
from random_test import JOBS, digest_of
from subject import lines_of, needs_dotnet, outcomes

KEPT = Path(__file__).with_name("tasks_answers.json")
SAMPLE = range(20)
SWEEP = range(300)
RUNS = 200


def write_programs(folder, seeds):
    paths = [Path(folder, f"{seed}.cs") for seed in seeds]
    for seed, path in zip(seeds, paths):
        path.write_text(random_task_program(seed), encoding="utf-8")
    return paths


class RandomTaskPrograms(unittest.TestCase):
    def expect_among_outcomes(self, paths, seen):
        with ThreadPoolExecutor(JOBS) as pool:
            searches = [pool.submit(outcomes, path) for path in paths]
            for path, search, outputs in zip(paths, searches, seen, strict=True):
                with self.subTest(seed=path.stem):
                    self.assertEqual({ending for ending, _ in search.result()}, {"ends"})
                    ours = [lines for _, lines in search.result()]
                    self.assertEqual([output for output in outputs if lines_of(output) not in ours], [])

    def test_a_sample_has_the_kept_outputs(self):
        kept = json.loads(KEPT.read_text(encoding="utf-8"))
        with tempfile.TemporaryDirectory() as folder:
            paths = write_programs(folder, SAMPLE)
            self.assertEqual(digest_of(paths), kept["programs"], "The programs changed: run `tasks_test.py keep`.")
            self.expect_among_outcomes(paths, kept["outputs"])

    @needs_dotnet
    def test_hundreds_have_all_that_dotnet_prints(self):
        with tempfile.TemporaryDirectory() as folder:
            paths = write_programs(folder, SWEEP)
            self.expect_among_outcomes(paths, Judge().racy_outputs(paths, RUNS))


def keep():
    with tempfile.TemporaryDirectory() as folder:
        paths = write_programs(folder, SAMPLE)
        kept = {"programs": digest_of(paths), "outputs": Judge().racy_outputs(paths, RUNS)}
    KEPT.write_text(json.dumps(kept, indent=1) + "\n")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["show", number] if number.isdigit():
            print(random_task_program(int(number)), end="")
        case ["keep"]:
            keep()
        case _:
            sys.exit(__doc__)
