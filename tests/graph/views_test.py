"""Views keep what they promise to, and an incomplete graph says so."""
import json
import unittest

from formats_test import aut_counts, read_graphml
from support import ENDLESS, cases, graph_json, nearest_win, network_of, output, run


def kinds_of_win(document):
    return {part["win"] for part in document["states"] + document["transitions"] if "win" in part}


class Views(unittest.TestCase):
    def test_each_view_keeps_a_shortest_win(self):
        views = [["--merge-private"], ["--only", "wins"], ["--only", "shortest", "--merge-private"],
                 ["--only", "trace"]]
        for path in cases():
            whole = graph_json(path)
            length = nearest_win(network_of(whole), 0)
            for view in views:
                with self.subTest(path.stem, view=view):
                    part = graph_json(path, *view)
                    graph = network_of(part)
                    self.assertEqual(nearest_win(graph, 0), length)
                    self.assertEqual(aut_counts(path, *view), (len(graph), graph.size()))
                    if "shortest" not in view and "trace" not in view:
                        self.assertEqual(kinds_of_win(part), kinds_of_win(whole))
                    if length and "starvation" not in kinds_of_win(whole):
                        marked = [move for move in part["transitions"] if "on_trace" in move]
                        self.assertEqual(sum(move.get("steps", 1) for move in marked), length)

    def test_views_shrink_a_graph(self):
        sizes = [len(graph_json("4-confused-counter", *view)["states"])
                 for view in [[], ["--only", "wins"], ["--only", "shortest"], ["--only", "trace"]]]
        self.assertGreater(sizes[0], sizes[1])
        self.assertEqual(sizes, sorted(sizes, reverse=True))
        self.assertEqual(sizes[3], 13)
        private = "GLOBAL:\nint x;\nT[2]:\n;\n;\n;\nx = 1;\nx = 2;\n"
        self.assertEqual(len(graph_json("-", "--merge-private", level=private)["states"]), 11)

    def test_a_starvation_trace_goes_round_its_loop(self):
        level = "Goal: starvation\nGLOBAL:\nint x;\nA:\n;\nwhile (x == 0) ;\n"
        moves = graph_json("-", "--only", "trace", level=level)["transitions"]
        self.assertEqual([(move["from"], move["to"]) for move in moves], [(0, 1), (1, 2), (2, 1)])

    def test_depth_bounds_an_endless_graph(self):
        document = graph_json("-", "--depth", 5, level=ENDLESS)
        self.assertEqual([state["depth"] for state in document["states"]], list(range(6)))
        self.assertEqual((document["complete"], document["reason"]), (False, "depth"))
        self.assertFalse(any("no_win_left" in state for state in document["states"]))
        self.assertTrue(graph_json("2-multithreading", "--depth", 100)["complete"])

    def test_a_limit_is_told_in_the_file_and_on_standard_error(self):
        result = run("graph", "-", "--json", "--max-states", 10, level=ENDLESS)
        self.assertEqual(result.returncode, 3)
        self.assertIn("incomplete", result.stderr)
        self.assertEqual(json.loads(result.stdout)["reason"], "states")

    def test_so_is_a_cut(self):
        result = run("graph", "6-producer-consumer")
        self.assertIn("incomplete", result.stderr)
        self.assertIn("complete=false", result.stdout)
        self.assertIs(read_graphml("6-producer-consumer").graph["complete"], False)
        picture = output("graph", "6-producer-consumer", "--only", "trace", "--format", "svg")
        self.assertIn("incomplete: capacity", picture)
