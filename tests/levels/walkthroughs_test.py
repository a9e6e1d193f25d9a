"""The last chapters are won on the board by doing what their written hints say.

walkthroughs.json has the presses for each level, and none for a safe one. They quote the hints that they follow.
"""
import json
import unittest
from pathlib import Path

import game
import shipped

WALKTHROUGHS = json.loads(Path(__file__).with_name("walkthroughs.json").read_text(encoding="utf-8"))
LEVELS = [level for level in shipped.campaign() if level.chapter in ("objects", "tasks", "hardware")]
MOST_PRESSES = 25
MOST_COLUMNS = 5


class Walkthroughs(unittest.TestCase):
    def test_each_level_has_one_that_quotes_its_hints(self):
        self.assertEqual(list(WALKTHROUGHS), [level.id for level in LEVELS])
        for level in LEVELS:
            quotes = [direction["hint"] for direction in WALKTHROUGHS[level.id] if "hint" in direction]
            self.assertEqual(bool(quotes), not level.is_safe(), level.id)
            for quote in quotes:
                self.assertIn(quote, " ".join(level.all("Hint")))

    def test_each_wins_with_its_last_press(self):
        with game.started() as play:
            for level in LEVELS:
                with self.subTest(level.id):
                    self.follow(play, {"id": level.id}, WALKTHROUGHS[level.id])

    def follow(self, play, level, directions):
        presses = [direction for direction in directions for _ in range(direction.get("times", 1))]
        self.assertLessEqual(len(presses), MOST_PRESSES)
        screen = play.screen(level)
        for direction in presses:
            self.assertEqual(screen["outcome"], "open")
            screen = play.press(level, screen, direction)
        if not presses:
            screen = play.ask(type="claim", level=level, moves=[])["screen"]
        self.assertIsNotNone(screen["win"])

    def test_no_schedule_of_a_program_needs_more_than_five_columns(self):
        for level in filter(lambda each: each.is_program, LEVELS):
            graph = shipped.ask("graph", level.id, "--threads", "1")
            self.assertLessEqual(len(graph["threads"]), MOST_COLUMNS, level.id)
