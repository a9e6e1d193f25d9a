"""The campaign keeps the rules that docs/designers/designing.md sets for it."""
import math
import re
import unittest
from itertools import dropwhile, groupby

import shipped

MOVES = {"step", "wake", "write-through", "swap", "hoist"}
WINS = {"failure", "exception", "unsafe-call", "invariant", "critical-section", "deadlock", "stuck", "starvation",
        "data-race"}
OBJECTS = {"object", "ReaderWriterLockSlim", "SemaphoreSlim", "ManualResetEventSlim", "AutoResetEvent",
           "CountdownEvent", "Barrier", "Queue", "Stack", "ConcurrentQueue", "Interlocked"}

CAMPAIGN = shipped.campaign()
WINNABLE = [level for level in CAMPAIGN if not level.is_safe()]


def hardness(measures):
    """Moves, switches, and the number of coin tosses that a quick random win is worth."""
    return round(measures["length"] + measures["switches"] - math.log2(measures["quick_random_win"]), 1)


def thread_count(level):
    constants = dict(re.findall(r"const int (\w+) = (\d+);", level.code))
    names = level.sections().keys() - {"GLOBAL", "INVARIANT"}
    sizes = [name.partition("[")[2].rstrip("]") or "1" for name in names]
    return sum(int(constants.get(size, size)) for size in sizes)


def column_height(level):
    """The board shows a level's methods under a thread's own lines, and of a program one method at a time."""
    if level.is_program:
        top = re.split(r"^(?:static|class) ", level.code, flags=re.MULTILINE)[0]
        methods = re.findall(r"^(?: {4}\w|static (?!class)).*\)\n( *)\{\n((?:.*\n)*?)\1}", level.code,
                             flags=re.MULTILINE)
        return max(len(re.findall(r"^(?!using ).+", code, flags=re.MULTILINE))
                   for code in [top, *(body for _, body in methods)])
    sections = level.sections()
    methods = list(dropwhile(lambda line: not line.endswith(") {"), sections.pop("GLOBAL")))
    return max(map(len, sections.values())) + len(methods)


class Campaign(unittest.TestCase):
    def test_has_sixty_levels_of_which_about_one_in_six_is_safe(self):
        self.assertGreaterEqual(len(CAMPAIGN), 60)
        self.assertAlmostEqual(len(CAMPAIGN) / (len(CAMPAIGN) - len(WINNABLE)), 6, delta=1)

    def test_chapters_hold_their_levels_and_a_repair_for_each_winnable_one_but_the_first(self):
        listed = [level.path for level in CAMPAIGN] + [level.repair for level in WINNABLE[1:]]
        folders = {level.path.parent for level in CAMPAIGN}
        self.assertCountEqual([path for folder in folders for path in folder.iterdir()], listed)

    def test_ids_labels_and_titles_are_unique(self):
        ids = [path.stem for path in shipped.LEVELS.rglob("*") if path.suffix in (".level", ".cs")]
        for names in ids, [level.label for level in CAMPAIGN], [level.one("Title") for level in CAMPAIGN]:
            self.assertCountEqual(names, set(names))

    def test_every_level_has_its_texts(self):
        for level in CAMPAIGN:
            with self.subTest(level.id):
                self.assertIn(len(level.one("Objective")), range(1, 81))
                self.assertIn(len(level.all("Hint")), (2, 3))
                self.assertTrue(level.one("Lesson"))
                self.assertTrue(level.one("Goal"))
                self.assertTrue(level.one("Work"))
                if level.chapter == "real":
                    self.assertIn("https://", level.one("Source"))

    def test_every_winnable_level_has_a_par_unless_it_is_won_by_a_loop(self):
        for level in WINNABLE:
            self.assertEqual(bool(level.one("Par")), level.one("Goal") != "starvation", level.id)

    def test_nothing_shown_at_the_start_says_that_a_level_is_safe(self):
        for level in filter(shipped.Level.is_safe, CAMPAIGN):
            for text in level.id, level.one("Title"), level.one("Objective"), level.one("Hint"):
                self.assertNotRegex(text.lower(), r"\b(safe|correct|fixed|claim|prove)")

    def test_every_level_fits_a_laptop_screen(self):
        for level in CAMPAIGN:
            with self.subTest(level.id):
                if not level.is_program:  # a program's threads are counted as it runs, in walkthroughs_test
                    self.assertLessEqual(thread_count(level), 5)
                self.assertLessEqual(column_height(level), 14)
                self.assertLessEqual(max(map(len, level.code.split("\n"))), 64)

    def test_every_level_is_small_enough_for_instant_hints(self):
        for level in CAMPAIGN:
            graph = shipped.ask("graph", level.path, "--stats", "--threads", "1", "--max-states", "300000")
            self.assertLess(graph["states"], 3_000 if level.is_program else 300_000, level.id)

    def test_difficulty_rises_within_each_chapter_after_the_tutorial(self):
        # Without a par, the length of the solver's trace is no measure.
        levels = [level for level in CAMPAIGN if level.chapter != CAMPAIGN[0].chapter and level.one("Par")]
        checked = shipped.ask("check", *(level.path for level in levels))["levels"]
        score = {result["path"]: hardness(result["difficulty"]) for result in checked}
        for _, chapter in groupby(levels, lambda level: level.chapter):
            scores = [(level.id, score[str(level.path)]) for level in chapter]
            self.assertEqual(scores, sorted(scores, key=lambda pair: pair[1]))

    def test_every_move_win_and_object_stars_in_a_winnable_level(self):
        solutions = [shipped.ask("solve", level.path, "--threads", "1") for level in WINNABLE]
        moves = [move for solution in solutions for move in solution["trace"]]
        self.assertEqual({move["move"] for move in moves}, MOVES)
        self.assertTrue(any(move.get("choice") for move in moves))
        self.assertEqual({solution["win"] for solution in solutions}, WINS)
        self.assertLessEqual(OBJECTS, {word for level in WINNABLE for word in re.findall(r"\w+", level.code)})
