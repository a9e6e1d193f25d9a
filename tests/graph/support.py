"""Runs the program, and reads its graphs into networkx."""
import json
import os
import subprocess
from pathlib import Path

import networkx

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("INTERLEAVE", str(ROOT / "build" / "interleave"))
IS_FULL = os.environ.get("INTERLEAVE_TIER") == "full"
ENDLESS = "GLOBAL:\nint n;\nA:\nwhile (true) n++;\n"


def run(*words, level="", **options):
    return subprocess.run([PROGRAM, *map(str, words)], input=level, capture_output=True, encoding="utf-8", **options)


def output(*words, level=""):
    result = run(*words, level=level)
    assert result.returncode == 0, result.stderr
    return result.stdout


def graph_json(*words, level=""):
    return json.loads(output("graph", "--json", *words, level=level))


def cases():
    """A sample that has every kind of win and of move, a cut and a safe level; in the full tier, all."""
    chosen = ["2-multithreading", "3-deadlocks", "4-confused-counter", "6-producer-consumer", "8a-condition-while",
              "8c-condition-if-spurious", "peterson-reorder", "invariant-bounded-queue-broken", "spin-deadlock",
              "dcl-pso-broken", "mutex-attempt4", "MP-plain", "stop-flag-plain", "ring-plain"]
    return [path for path in sorted((ROOT / "tests/cases").rglob("*.level")) if IS_FULL or path.stem in chosen]


def network_of(document):
    """A move that ends the program leads to a node of its own."""
    graph = networkx.MultiDiGraph()
    graph.add_nodes_from((state["id"], state) for state in document["states"])
    for move in document["transitions"]:
        target = move["to"]
        if target is None:
            target = ("end", move.get("win"))
            graph.add_node(target, **({"win": move["win"]} if "win" in move else {}))
        graph.add_edge(move["from"], target, **move)
    return graph


def nearest_win(graph, first):
    lengths = networkx.single_source_dijkstra_path_length(graph, first, weight="steps")
    return min((length for node, length in lengths.items() if "win" in graph.nodes[node]), default=None)
