"""The terminal game's screens and keys, at 80 by 24."""
import json
import re

from console import ROOT, ConsoleTest

LOST_UPDATE = """Title: Lost
Lesson: Two steps are not one.
Tutorial: First page.
Tutorial: Second page.
GLOBAL:
int n = 0;
A:
n = n + 1;
B:
n = n + 1;
FINALLY:
Debug.Assert(n == 2);
"""
MESSAGE = """GLOBAL:
int data = 0;
bool ready = false;
A:
data = 1;
ready = true;
B:
if (ready) Debug.Assert(data == 1);
"""
COLOUR = re.compile(r"\x1b\[(\d+;)*3[1-6][;m]")


class Playing(ConsoleTest):
    def test_the_design_documents_levels_are_won_by_their_hints(self):
        levels = json.loads((ROOT / "levels/campaign.json").read_text())["chapters"][0]["levels"]
        self.start()
        self.press("Enter")
        for level in levels:
            self.sees(f"{level['label']}. ", " 0 moves")
            self.press(*"h" * 12)
            is_safe = "S claims it" in self.sees("That is the last hint")
            self.press(*("s" if is_safe else "g" * 60))
            self.sees("You win", "with hints")
            self.press("n")
        self.assertEqual(sorted(self.progress()), sorted(level["id"] for level in levels))

    def test_the_menu_opens_todays_puzzle_and_the_endless_run(self):
        self.start()
        self.press("t")
        self.sees("Objective", " 0 moves")
        self.press("q", "e")
        self.sees("1. ", " 0 moves")
        self.press(*"h" * 12)
        self.press(*("s" if "S claims it" in self.sees("That is the last hint") else "g" * 25))
        self.sees("You win")
        self.press("q")
        self.sees("Endless Puzzles", "Today's puzzle, difficulty 3", "Puzzle 2, difficulty 1")
        self.assertEqual(list(self.progress()), ["endless-1"])

    def test_a_stale_read(self):
        self.start("Memory: relaxed\n" + MESSAGE)
        self.press("1", "1", "2")
        self.sees("older: 0", "O Older write")
        self.press("o")
        self.sees("You win")

    def test_a_hoist(self):
        self.start("Goal: stuck\nAllow: hoist\nGLOBAL:\nbool stop;\nA:\nwhile (!stop) { }\nB:\nstop = true;\n")
        self.press("t")
        self.sees("hoisted: stop")
        self.press("1")
        self.sees("You win", "Stuck for ever")

    def test_moves_undo_redo_reset_and_the_win_screen(self):
        self.start(LOST_UPDATE)
        self.press("e", "i")
        self.sees("1 move", "mid-line", "Read", "Write")
        self.press("Tab", "Space")
        self.sees("3 moves", "[2 B]", "n = 1 (was 0)")
        for keys, moves in [("BSpace", "1 move"), ("u", "0 moves"), ("y y", "3 moves"), ("r", "0 moves"),
                            ("u", "3 moves"), ("l Up Enter", "2 moves"), ("@", "3 moves")]:
            self.press(*keys.split())
            self.sees(f"Lost {moves}")
        self.press("2")
        self.sees("Note", "ended")
        self.press("1", "3")
        self.sees("You win", "without hints", "n = 1")
        self.press("Enter")
        self.sees("Two steps are not one.", "Schedule", "Why it broke", "B reads `n` = 0", "This switch matters")
        self.press("q", "q")
        self.sees("Quit Game", "✓ 5 moves")
        self.assertEqual(list(self.progress().values()), [{"moves": 5, "hinted": False}])

    def test_the_solvers_trace_plays_and_a_dead_end_offers_the_way_back(self):
        self.start(LOST_UPDATE)
        self.press("1", *"h" * 6)
        self.sees("B goes back")
        self.press("b", *"h" * 6)
        self.sees("P plays it")
        self.press("p")
        self.sees("You win")

    def test_instructions_move_by_either_key(self):
        self.start("Allow: reorder\n" + MESSAGE)
        self.press("Down", "M-Down")
        self.sees("1 move", "> ready = true;")
        self.press("[")
        self.sees("2 moves", "> data = 1;")

    def test_a_write_through_asks_which_write(self):
        self.start("Memory: pso\n" + MESSAGE)
        self.press("1", "1")
        self.sees("cache: data = 1", "cache: ready = true")
        self.press("c")
        self.sees("Take it")
        self.press("Down", "Enter", "2", "2")
        self.sees("You win")

    def test_a_waiting_thread_wakes_spuriously(self):
        self.start("Allow: spurious-wakeup\nGoal: failure\nGLOBAL:\nobject o;\n"
                   "A:\nMonitor.Enter(o);\nMonitor.Wait(o);\nfailure;\n")
        self.press("1", "1")
        self.sees("blocked")
        self.press("w", "1", "1")
        self.sees("You win")

    def test_lines_are_explained_and_lead_to_the_manual(self):
        self.start(LOST_UPDATE)
        self.sees("First page.")
        self.press("k")
        self.sees("Second page.")
        self.press("Down")
        self.sees("Line 8 (Enter: Manual)")
        self.press("Enter")
        self.sees("Manual: Assignment")

    def test_the_manual_is_searched_and_its_example_tried(self):
        self.start()
        self.press("m", *"barrierx", "BSpace")
        self.sees("Type to search: barrier_")
        self.press("Enter")
        self.sees("Manual: Barrier")
        self.press("t")
        self.sees("Objective", "SignalAndWait")

    def test_the_entry_with_the_typed_title_comes_first(self):
        self.start()
        self.press("m", *"lock", "Enter")
        self.sees("Manual: lock")

    def test_expand_names_a_test_once(self):
        self.start("GLOBAL:\nbool b;\nA:\nif (b) failure;\n")
        self.press("e")
        self.sees("Test t1")

    def test_a_long_search_is_cancelled(self):
        self.start("GLOBAL:\nint a = 0;\nint b = 0;\nA:\nwhile (true) a = a + b + 1;\n"
                   "B:\nwhile (true) { b = b + a + 1; Debug.Assert(a != 2000000011 || b != 7); }\n")
        self.press("h")
        self.sees("Esc cancels")
        self.press("Escape")
        self.sees("All keys")
        self.press("1")
        self.sees("1 move")

    def test_it_follows_a_resize_and_an_edit(self):
        self.start("Title: Five\nA[5]:\nbusiness_logic();\nfailure;\n")
        self.sees("Threads 1 to 3 of 5")
        self.tmux("resize-window", "-x", "20", "-y", "8")
        self.sees("too small")
        self.tmux("resize-window", "-x", "160", "-y", "40")
        self.sees("[1 A[0]]", "5 A[4]")
        (self.folder / "own.level").write_text("Title: Edited\nA:\nfailure;\n")
        self.sees("Edited")

    def test_control_characters_are_shown_and_not_obeyed(self):
        self.start('Title: a\x1b[2Jb\x07\nA:\nDebug.Print("\x1b]0;seized\x07");\nfailure;\n')
        self.press("Space")
        self.sees("[2Jb", "last output:", "]0;seized")
        self.assertNotIn("seized", self.tmux("display-message", "-p", "#{pane_title}"))

    def test_it_has_colour(self):
        self.start(LOST_UPDATE)
        self.assertRegex(self.screen("-e"), COLOUR)

    def test_no_color_is_honoured(self):
        self.environment["NO_COLOR"] = "1"
        self.start(LOST_UPDATE)
        self.assertNotRegex(self.screen("-e"), COLOUR)
