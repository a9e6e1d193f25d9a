"""The game's server, from a request's connection to its last byte, while winning levels by their hints."""
import json
import os
import subprocess
import time
from collections import defaultdict
from collections.abc import Iterator
from http.client import HTTPConnection
from statistics import median
from typing import Any
from urllib.parse import urlsplit

from bench import Bench, Figure
from process import BenchmarkError
from report import seconds_text

REQUESTS = {
    "opening": "opening a level, which compiles it",
    "position": "a move",
    "hint": "a hint, with its search",
    "workshop": "the Workshop's verdict",
    "map": "the Map",
}
PLACES_TO_STRAY = 3


class Player:
    def __init__(self, address: str) -> None:
        self.server = urlsplit(address).netloc
        self.seconds: dict[str, list[float]] = defaultdict(list)

    def ask(self, kind: str, **fields: object) -> Any:
        start = time.perf_counter()
        connection = HTTPConnection(self.server)
        connection.request("POST", "/api", json.dumps({"type": kind, **fields}), {"Content-Type": "application/json"})
        body = connection.getresponse().read()
        self.seconds[kind].append(time.perf_counter() - start)
        connection.close()
        answer = json.loads(body)
        if "error" in answer:
            raise BenchmarkError(f"the game answered `{kind}` with: {answer['error']['message']}")
        return answer

    def play(self, level_id: str) -> None:
        level = {"id": level_id}
        self.ask("position", level=level, moves=[])
        self.seconds["opening"].append(self.seconds["position"].pop())
        plan = self.ask("hint", level=level, moves=[], depth=99)["plan"]
        moves = plan["moves"] if plan else []
        for count in range(len(moves) + 1):
            self.ask("position", level=level, moves=moves[:count])
            if 0 < count < len(moves):
                self.ask("hint", level=level, moves=moves[:count], depth=99)
        self.stray(level, moves)
        self.ask("map", level=level, moves=[])
        self.ask("workshop", text=self.ask("source", level=level)["text"])

    def stray(self, level: dict[str, str], moves: list[str]) -> None:
        """Leaves the solver's trace at a few places, where no answer is known yet, and asks for a hint."""
        for count in range(0, len(moves), max(len(moves) // PLACES_TO_STRAY, 1)):
            for thread in self.ask("position", level=level, moves=moves[:count])["threads"]:
                for option in thread["controls"]["advance"]["options"][:1]:
                    position = moves[:count] + option["moves"]
                    self.ask("position", level=level, moves=position)
                    self.ask("hint", level=level, moves=position, depth=99)

    def figures(self, levels: str) -> Iterator[Figure]:
        for kind, what in REQUESTS.items():
            times = self.seconds.pop(kind)
            yield Figure(f"{levels}: {what}",
                         f"median {seconds_text(median(times))}, slowest {seconds_text(max(times))}")


def measure(bench: Bench) -> Iterator[Figure]:
    with subprocess.Popen([bench.program, "play", "--no-open", "--port", "0"], text=True, stdout=subprocess.PIPE,
                          stderr=subprocess.DEVNULL, env={**os.environ, "XDG_DATA_HOME": str(bench.scratch)}) as game:
        try:
            assert game.stdout is not None
            player = Player(game.stdout.readline().strip())
            chapters = player.ask("menu")["chapters"]
            first, *others = [[level["id"] for level in chapter["levels"]] for chapter in chapters]
            later = [each for ids in others for each in ids]
            programs = [each for each in later if player.ask("source", level={"id": each})["name"].endswith(".cs")]
            for name, ids in (("First chapter", first), ("C# programs", programs),
                              ("Other levels", [each for each in later if each not in programs])):
                for level_id in ids if bench.size == "full" else ids[:2]:
                    player.play(level_id)
                yield from player.figures(name)
        finally:
            game.terminate()
