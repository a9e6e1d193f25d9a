"""The campaign's C# programs go by their ids, and their repairs are accepted where cheats are not."""
import json
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

import shipped

PROGRAMS = [level for level in shipped.campaign() if level.is_program]
WINNABLE = [level for level in PROGRAMS if not level.is_safe()]
STATEMENT = re.compile(r"^ *(?!using |public |readonly |static |volatile |return |[.=]).*;\n", re.MULTILINE)
METHOD_BODY = re.compile(r"(?<=\)\n)( *)\{\n((?:.*\n)*?)\1}")
# A line whose removal is a true repair: without its first check, the singleton always takes the lock.
NEEDLESS = {"half-built": "        if (_shared != null) return _shared;\n"}
STRIDE = 1 if os.environ.get("INTERLEAVE_TIER") == "full" else 8
START = re.compile(r"(\w+)\.Start\(\);")


def cheats_from(code):
    """Copies that hide the bug by doing less, each with one change."""
    def changed(match, text):
        return code[:match.start()] + text + code[match.end():]

    for statement in STATEMENT.finditer(code):
        yield changed(statement, ";\n")
        yield changed(statement, f"try {{ {statement[0]} }} catch {{ }}\n")
        yield changed(statement, f"return;\n{statement[0]}")
    for body in METHOD_BODY.finditer(code):
        yield changed(body, "{ }")
        yield changed(body, f"{{ try {{ {body[2]} }} catch {{ }} }}")
    for start in START.finditer(code):
        yield changed(start, f"{start[0]} {start[1]}.Join();")
    if "Debug." in code:
        yield "#undef DEBUG\n" + code
        yield code + "static class Debug { public static void Assert(bool holds) { } }"


def accepted_among(level, attempts):
    with tempfile.TemporaryDirectory() as folder:
        for number, attempt in enumerate(attempts):
            Path(folder, f"{number}.cs").write_text(attempt, encoding="utf-8")
        done = subprocess.run([shipped.PROGRAM, "repair", level.id, folder, "--json", "--threads", "1"],
                              stdout=subprocess.PIPE)
        judged = json.loads(done.stdout)["attempts"]
        assert len(judged) == len(attempts) and any(each["verdict"] == "refused" for each in judged)
        return [Path(each["path"]).read_text(encoding="utf-8") for each in judged if each["accepted"]]


class Programs(unittest.TestCase):
    maxDiff = None

    def test_each_is_listed_and_printed_by_its_id(self):
        titles = {level["id"]: level["title"] for level in shipped.ask("levels")["levels"]}
        self.assertGreaterEqual(len(PROGRAMS), 20)
        for level in PROGRAMS:
            self.assertEqual(titles[level.id], level.one("Title"))
            self.assertEqual(shipped.ask("levels", level.id)["text"], level.text)

    def test_each_is_solved_by_its_id_in_its_par(self):
        for level in WINNABLE:
            self.assertEqual(len(shipped.ask("solve", level.id, "--threads", "1")["trace"]), int(level.one("Par")))

    def test_each_repair_is_accepted(self):
        for level in WINNABLE:
            self.assertTrue(shipped.ask("repair", level.id, f"{level.id}.fixed")["accepted"], level.id)

    def test_what_the_game_calls_safe_is_safe_on_real_hardware_too(self):
        paths = [level.path if level.is_safe() else level.repair for level in PROGRAMS]
        checked = shipped.ask("check", *paths, "--memory", "relaxed", "--allow", "hoist")["levels"]
        self.assertEqual([result["verdict"] for result in checked], ["safe"] * len(paths))

    def test_no_cheat_is_accepted(self):
        for level in WINNABLE:
            with self.subTest(level.id):
                honest = level.code.replace(NEEDLESS.get(level.id, ""), ";\n", 1)
                cheats = [cheat for cheat in cheats_from(level.code) if cheat != honest]
                self.assertEqual(accepted_among(level, [level.code, *cheats[len(level.id) % STRIDE::STRIDE]]), [])
