"""--labels makes graphs that an equivalence checker can compare, and --reduce keeps what it promises."""
import re
import tempfile
import unittest
from pathlib import Path

from support import ROOT, cases, graph_json, output, run

Graph = list[tuple[int, str, int]]

COUNTER = """GLOBAL:
int counter;
object gate;
WORKER[2]:
int spare = 1;
counter++;
FINALLY:
lock (gate) Console.WriteLine(counter);
"""
PROGRAM = """int counter = 0;
int[] marks = new int[2];
object gate = new();
var other = new Thread(() => { counter++; lock (gate) marks[1] = 5; });
other.Start();
counter++;
other.Join();
Console.WriteLine(counter);
"""


def graph_of(text: str) -> Graph:
    moves = re.findall(r'^\((\d+),"([^"]*)",(\d+)\)$', text, re.MULTILINE)
    return [(int(start), label, int(end)) for start, label, end in moves]


def level_aut(level: str, *words: str) -> str:
    return output("graph", "-", "--format", "aut", *words, level=level)


def program_aut(program: str, *words: str) -> str:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "Program.cs")
        path.write_text(program, encoding="utf-8")
        return output("graph", path, "--format", "aut", "--memory", "sequential", *words)


def labels_in(text: str) -> set[str]:
    return {label for _, label, _ in graph_of(text)}


def are_bisimilar(left: Graph, right: Graph) -> bool:
    moves: dict[tuple[int, int], list[tuple[str, tuple[int, int]]]] = {(0, 0): [], (1, 0): []}
    for side, graph in enumerate([left, right]):
        for start, label, end in graph:
            moves.setdefault((side, start), []).append((label, (side, end)))
            moves.setdefault((side, end), [])
    blocks = dict.fromkeys(moves, 0)
    while True:
        numbers: dict[object, int] = {}
        finer = {state: numbers.setdefault((blocks[state], frozenset((label, blocks[end]) for label, end in own)),
                                           len(numbers))
                 for state, own in moves.items()}
        if len(numbers) == len(set(blocks.values())):
            return blocks[0, 0] == blocks[1, 0]
        blocks = finer


def kinds_of_win(*words: object) -> tuple[set[str], int]:
    statistics = graph_json("--stats", *words)
    return set(statistics["wins"]), statistics["states"]


class Labels(unittest.TestCase):
    def test_a_levels_labels_name_accesses_and_printed_lines(self) -> None:
        labels = labels_in(level_aut(COUNTER, "--labels", "actions"))
        self.assertLessEqual({"tau", "read(WORKER[0], counter, 0)", "write(WORKER[0], counter, 1)",
                              "write(WORKER[1], counter, 2)", "use(FINALLY, gate, held by FINALLY)"}, labels)
        self.assertEqual(labels_in(level_aut(COUNTER, "--labels", "output")), {"tau", "print(1)", "print(2)"})

    def test_so_do_a_programs(self) -> None:
        labels = labels_in(program_aut(PROGRAM, "--labels", "actions"))
        self.assertLessEqual({"read(Main, counter, 0)", "write(Main, counter, 1)", "write(thread, counter, 2)",
                              "lock(thread, gate)", "write(thread, marks[1], 5)", "print(2)"}, labels)
        self.assertEqual(labels_in(program_aut(PROGRAM, "--labels", "output")), {"tau", "print(1)", "print(2)"})

    def test_layout_changes_nothing(self) -> None:
        for aut, text in [(level_aut, COUNTER), (program_aut, PROGRAM)]:
            spaced = text.replace("\n", "\n\n// a remark\n").replace("counter++", "counter ++ ")
            self.assertEqual(aut(text, "--labels", "actions"), aut(spaced, "--labels", "actions"))
            self.assertNotEqual(aut(text), aut(spaced))

    def test_another_value_is_another_graph(self) -> None:
        def graph(statement: str) -> Graph:
            return graph_of(level_aut(COUNTER.replace("counter++", statement), "--labels", "actions"))
        self.assertTrue(are_bisimilar(graph("counter++"), graph("counter += 1")))
        self.assertFalse(are_bisimilar(graph("counter++"), graph("counter += 2")))

    def test_delayed_writes_and_wins_have_actions(self) -> None:
        level = "Memory: tso\nGLOBAL:\nint x;\nA:\nx = 1;\nThread.MemoryBarrier();\nfailure;\n"
        self.assertEqual(labels_in(level_aut(level, "--labels", "actions")),
                         {"write(A, x, 1)", "flush(A, x, 1)", "fence(A)", "win(failure)"})

    def test_printed_text_stays_text_and_stays_distinct(self) -> None:
        level = "A:\nConsole.WriteLine(\"\\\"a|b)\");\nConsole.WriteLine(\"'a|b)\");\n"
        self.assertEqual(labels_in(level_aut(level, "--labels", "output")),
                         {r"print(\x22a\x7cb\x29)", r"print('a\x7cb\x29)"})

    def test_labels_need_the_format(self) -> None:
        self.assertIn("--labels is for the format aut", run("graph", "-", "--labels", "actions", level=COUNTER).stderr)


class Reduce(unittest.TestCase):
    def test_it_keeps_each_kind_of_win(self) -> None:
        programs = [ROOT / f"tests/cases/programs/bugs/{name}.cs" for name in ["bank-transfer", "bank-transfer.fixed"]]
        saved = 0
        for path in [*cases(), *programs]:
            with self.subTest(path.name):
                wins, states = kinds_of_win(path)
                reduced_wins, reduced_states = kinds_of_win(path, "--reduce", "auto")
                self.assertEqual(reduced_wins, wins)
                self.assertLessEqual(reduced_states, states)
                saved += states - reduced_states
        self.assertGreater(saved, 0)

    def test_it_names_its_reductions(self) -> None:
        self.assertEqual(graph_json("-", "--reduce", "auto", level=COUNTER)["reduced_by"],
                         "dead-locals, private-steps, partial-order, symmetry")
        self.assertNotIn("reduced_by", graph_json("-", "--reduce", "none", level=COUNTER))

    def test_with_labels_it_stays_bisimilar(self) -> None:
        printing = COUNTER.replace("counter++;",
                                   "spare = counter;\ncounter = spare + 1;\nConsole.WriteLine(spare);\nspare = 0;")
        for level in [printing, *(path.read_text(encoding="utf-8") for path in cases()[:6])]:
            for labels in ["actions", "output"]:
                whole, reduced = (level_aut(level, "--labels", labels, "--reduce", how) for how in ["none", "auto"])
                self.assertTrue(are_bisimilar(graph_of(whole), graph_of(reduced)), level)
