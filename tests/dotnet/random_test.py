"""Random typed programs print the same on Interleave as on .NET.

    random_test.py show SEED   prints a program
    random_test.py keep        asks .NET for the sample's answers again, after a change to the generator
"""
import hashlib
import json
import os
import sys
import tempfile
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from generator.programs import random_program
from judge import Judge
from subject import lines_of, needs_dotnet, outcomes

KEPT = Path(__file__).with_name("random_answers.json")
SAMPLE = range(60)
SWEEP = range(5000)
BATCH = 250
JOBS = os.cpu_count() or 1


def write_programs(folder, seeds):
    paths = [Path(folder, f"{seed}.cs") for seed in seeds]
    for seed, path in zip(seeds, paths):
        path.write_text(random_program(seed), encoding="utf-8")
    return paths


def digest_of(paths):
    return hashlib.sha256(b"".join(path.read_bytes() for path in paths)).hexdigest()


def dotnet_outputs(paths):
    answers = Judge().answers(paths, JOBS)
    for path, answer in zip(paths, answers, strict=True):
        if answer.fault:
            raise AssertionError(f"The generator's program {path.stem} fails on .NET: {answer.fault}")
    return [answer.output for answer in answers]


class RandomPrograms(unittest.TestCase):
    def expect_outputs(self, paths, outputs):
        with ThreadPoolExecutor(JOBS) as pool:
            searches = [pool.submit(outcomes, path) for path in paths]
            for path, search, output in zip(paths, searches, outputs, strict=True):
                with self.subTest(seed=path.stem):
                    self.assertEqual([ending for ending, _ in search.result()], ["ends"])
                    self.assertEqual(search.result()[0][1], lines_of(output))

    def test_a_sample_prints_the_kept_answers(self):
        kept = json.loads(KEPT.read_text(encoding="utf-8"))
        with tempfile.TemporaryDirectory() as folder:
            paths = write_programs(folder, SAMPLE)
            self.assertEqual(digest_of(paths), kept["programs"], "The programs changed: run `random_test.py keep`.")
            self.expect_outputs(paths, kept["outputs"])

    @needs_dotnet
    def test_dotnet_still_prints_the_kept_answers(self):
        with tempfile.TemporaryDirectory() as folder:
            outputs = dotnet_outputs(write_programs(folder, SAMPLE))
        self.assertEqual(outputs, json.loads(KEPT.read_text(encoding="utf-8"))["outputs"])

    @needs_dotnet
    def test_thousands_print_what_dotnet_does(self):
        for first in SWEEP[::BATCH]:
            with tempfile.TemporaryDirectory() as folder:
                paths = write_programs(folder, SWEEP[first:first + BATCH])
                self.expect_outputs(paths, dotnet_outputs(paths))


def keep():
    with tempfile.TemporaryDirectory() as folder:
        paths = write_programs(folder, SAMPLE)
        kept = {"programs": digest_of(paths), "outputs": dotnet_outputs(paths)}
    KEPT.write_text(json.dumps(kept, indent=1) + "\n")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["show", number] if number.isdigit():
            print(random_program(int(number)), end="")
        case ["keep"]:
            keep()
        case _:
            sys.exit(__doc__)
