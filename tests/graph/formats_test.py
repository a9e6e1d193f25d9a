"""Other people's tools read each format, and find in it what the solver does."""
import json
import re
import subprocess
import unittest
import xml.etree.ElementTree as tree

import networkx

from support import IS_FULL, ROOT, cases, graph_json, nearest_win, network_of, output, run

AWKWARD = r'''<b>&amp; "q" \N \\ ]]> é 日本'''
AWKWARD_LEVEL = f'''Title: {AWKWARD} \x1b[31m \uffff
GLOBAL:
int größe;
ПОТОК один:
größe = 1; // {AWKWARD} \x07 {"long " * 5000}\\
failure;
'''


def read_graphml(*words, level=""):
    return networkx.parse_graphml(output("graph", "--format", "graphml", *words, level=level), force_multigraph=True)


def graphviz(program, *words, dot):
    result = subprocess.run([program, *words], input=dot, capture_output=True, encoding="utf-8", check=True)
    assert not result.stderr, result.stderr
    return result.stdout


def dot_counts(*words, level=""):
    return tuple(map(int, graphviz("gc", "-n", "-e", dot=output("graph", *words, level=level)).split()[:2]))


def aut_counts(*words, level=""):
    header, *lines = output("graph", "--format", "aut", *words, level=level).split("\n")[:-1]
    moves, states = map(int, re.fullmatch(r"des \(0,(\d+),(\d+)\)", header).groups())
    ends = {int(end) for line in lines for end in re.fullmatch(r'\((\d+),"[^"]{1,5000}",(\d+)\)', line).groups()}
    assert len(lines) == moves and ends | {0} == set(range(states))
    return states, moves


class Formats(unittest.TestCase):
    def test_workloads_have_their_known_counts(self):
        folder = ROOT / "tools/bench/workloads"
        for name, sizes in json.loads((folder / "workloads.json").read_text()).items():
            small = sizes["small"]
            words = [folder / f"{name}.level", *(f"-D{key}={value}" for key, value in small["constants"].items())]
            counts = (small["states"], small["transitions"])
            with self.subTest(name):
                statistics = graph_json("--stats", *words)
                self.assertEqual((statistics["states"], statistics["transitions"]), counts)
                if name != "counter" and not IS_FULL:
                    continue
                self.assertEqual(aut_counts(*words), counts)
                self.assertEqual(dot_counts(*words), counts)
                for graph in [network_of(graph_json(*words))] + ([read_graphml(*words)] if IS_FULL else []):
                    self.assertEqual((len(graph), graph.size()), counts)

    def test_every_format_holds_the_same_graph_and_the_solvers_win(self):
        for path in cases():
            with self.subTest(path.stem):
                solution = json.loads(run("solve", path, "--json").stdout)
                from_json, from_graphml = network_of(graph_json(path)), read_graphml(path)
                counts = (len(from_json), from_json.size())
                self.assertEqual((len(from_graphml), from_graphml.size()), counts)
                self.assertEqual(dot_counts(path), counts)
                self.assertEqual(aut_counts(path), counts)
                length = solution.get("loop", solution.get("length"))
                self.assertEqual(nearest_win(from_json, 0), length)
                self.assertEqual(nearest_win(from_graphml, "0"), length)

    def test_marks_and_statistics_are_what_networkx_finds(self):
        for path in cases():
            document, statistics = graph_json(path), graph_json(path, "--stats")
            if statistics["shortest_length"] is None or any("fallback_win" in state for state in document["states"]):
                continue
            with self.subTest(path.stem):
                self.check_marks(document)
                self.check_statistics(document, statistics)

    def check_marks(self, document):
        graph = network_of(document)
        back = graph.reverse()
        depths = networkx.shortest_path_length(graph, 0)
        wins = set(networkx.get_node_attributes(graph, "win"))
        distances = networkx.multi_source_dijkstra_path_length(back, wins)
        cuts = set(networkx.get_node_attributes(graph, "cut"))
        hopeful = networkx.multi_source_dijkstra_path_length(back, wins | cuts)
        for state in document["states"]:
            self.assertEqual(state["depth"], depths[state["id"]])
            self.assertEqual(state.get("distance"), distances.get(state["id"]))
            self.assertEqual(state.get("no_win_left", False), state["id"] not in hopeful)
        self.assertEqual(sum("on_trace" in move for move in document["transitions"]), distances[0])

    def check_statistics(self, document, statistics):
        graph = network_of(document)
        components = list(networkx.strongly_connected_components(graph.subgraph(range(len(document["states"])))))
        self.assertEqual(statistics["components"]["count"], len(components))
        self.assertEqual(statistics["components"]["largest"], max(map(len, components)))
        depths = [state["depth"] for state in document["states"]]
        self.assertEqual(statistics["layers"], [depths.count(depth) for depth in range(statistics["depth"] + 1)])
        ways = {0: 1}
        for _ in range(statistics["shortest_length"]):
            before, ways = ways, {}
            for source, target in graph.out_edges(before):
                ways[target] = ways.get(target, 0) + before[source]
        traces = sum(ways[node] for node in ways if "win" in graph.nodes[node])
        self.assertEqual(int(statistics["shortest_traces"]), traces)

    def test_the_number_of_shortest_wins_is_exact_past_64_bits(self):
        level = "A:\nfor (int i = 0; i < 50; i++) Debug.Print(Random.Next(0, 3));\nfailure;\n"
        self.assertEqual(graph_json("-", "--stats", level=level)["shortest_traces"], str(3**50))

    def test_states_and_moves_carry_their_values(self):
        level = "Memory: tso\nGLOBAL:\nint x; bool b; object o;\nA:\nint r = Random.Next(4, 5);\nx = r;\n;\n"
        document = graph_json("-", level=level)
        self.assertEqual(document["states"][0]["variables"]["x"], 0)
        self.assertIs(document["states"][0]["variables"]["b"], False)
        self.assertEqual(document["states"][2]["threads"],
                         [{"line": 7, "position": ";", "locals": [{"r": 4}], "pending": [{"x": 4}]}])
        self.assertEqual(document["transitions"][0], {
            "from": 0, "to": 1, "move": "step", "thread": 0, "thread_name": "A", "line": 5,
            "text": "int r = Random.Next(4, 5);", "choice": [4]})
        self.assertEqual(read_graphml("-", level=level).nodes["2"]["thread.A.pending"], "x = 4")

    def test_old_and_hoisted_values_are_in_every_format(self):
        level = "Memory: relaxed\nAllow: hoist\nGLOBAL:\nbool stop;\nA:\nwhile (!stop) { }\nB:\nstop = true;\n"
        states, nodes = graph_json("-", level=level)["states"], read_graphml("-", level=level).nodes.values()
        for name in ("older", "hoisted"):
            self.assertIn([{"stop": False}], [state["threads"][0].get(name) for state in states])
            self.assertIn("stop = false", [node.get(f"thread.A.{name}") for node in nodes])
            self.assertIn(f'"thread.A.{name}"="stop = false"', output("graph", "-", level=level))

    def test_graphml_names_are_tokens_and_keep_their_spelling_in_a_description(self):
        level = "GLOBAL:\nint[] a = new int[2];\nDOOR[2]:\na[me] = 1;\nLEFT HAND:\n;\nLEFT_HAND:\n;\n"
        document = tree.fromstring(output("graph", "-", "--format", "graphml", level=level))
        keys = [(key.get("attr.name"), key.findtext("{*}desc")) for key in document.findall("{*}key[@for='node']")]
        for name, _ in keys:
            self.assertRegex(name, r"\A[\w.:-]+\Z")
        self.assertEqual(len(dict(keys)), len(keys))
        self.assertIn(("thread.DOOR.0.line", "thread.DOOR[0].line"), keys)
        self.assertIn(("thread.LEFT_HAND.line", None), keys)
        self.assertIn(("thread.LEFT_HAND.line-2", "thread.LEFT HAND.line"), keys)

    def test_a_levels_text_stays_text(self):
        self.assertIn(AWKWARD, graph_json("-", level=AWKWARD_LEVEL)["transitions"][0]["text"])
        graph = read_graphml("-", level=AWKWARD_LEVEL)
        self.assertIn(AWKWARD, graph.graph["title"])
        self.assertEqual(graph.nodes["1"]["variable.größe"], "1")
        self.assertEqual(aut_counts("-", level=AWKWARD_LEVEL), (3, 2))
        self.assertEqual(dot_counts("-", level=AWKWARD_LEVEL), (3, 2))
        picture = tree.fromstring(output("graph", "-", "--format", "svg", level=AWKWARD_LEVEL))
        texts = [text.text for text in picture.iter("{http://www.w3.org/2000/svg}text")]
        self.assertIn(AWKWARD, texts[0])
        self.assertIn("ПОТОК один", texts)
