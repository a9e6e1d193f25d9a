"""The check for cycles finds them between folders and between modules, and only there."""
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

CHECK = Path(__file__).resolve().parents[2] / "tools" / "scripts" / "cycles.py"


def check(files: dict[str, str]) -> tuple[int, str]:
    with tempfile.TemporaryDirectory() as root:
        for name, text in files.items():
            Path(root, name).parent.mkdir(parents=True, exist_ok=True)
            Path(root, name).write_text(text)
        done = subprocess.run([sys.executable, CHECK, root], stdout=subprocess.PIPE, text=True)
    return done.returncode, done.stdout


class Cycles(unittest.TestCase):
    def test_three_folders_in_a_ring_fail_with_each_include(self) -> None:
        status, report = check({"src/a/x.h": '#include "src/b/y.h"', "src/b/inner/z.cpp": '#include "solver/c/w.h"',
                                "solver/c/w.h": '#include "src/a/v.h"'})
        self.assertEqual(status, 1)
        self.assertIn("src/b/inner/z.cpp includes solver/c/w.h", report)
        self.assertEqual(report.count(" includes "), 3)

    def test_two_modules_that_import_each_other_fail(self) -> None:
        status, report = check({"game/web/src/app/app.ts": 'import {\n  a,\n} from "../ui/b";',
                                "game/web/src/ui/b.tsx": 'const app = import("../app/app.ts");'})
        self.assertEqual(status, 1)
        self.assertEqual(report.count(" imports "), 2)

    def test_two_folders_of_the_page_that_import_each_other_fail(self) -> None:
        status, report = check({"game/web/src/app/a.ts": 'import { b } from "../ui/b";',
                                "game/web/src/ui/c.ts": 'import { d } from "../app/d";'})
        self.assertEqual(status, 1)
        self.assertEqual(report.count(" imports "), 2)

    def test_a_folder_may_use_its_own_sub_folders(self) -> None:
        self.assertEqual(check({"src/a/x.h": '#include "src/a/inner/y.h"\n#include "src/b/z.h"',
                                "src/a/inner/y.h": '#include "src/a/w.h"'}), (0, ""))
