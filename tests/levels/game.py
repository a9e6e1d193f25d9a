"""Plays the game through its server, with the controls that the board offers."""
import contextlib
import json
import os
import subprocess
import tempfile
import urllib.request

import shipped

CONTROLS = {"advance": "advance", "inside": "advance_inside", "stale": "stale", "hoist": "hoist"}


class Game:
    def __init__(self, address):
        self.address = address

    def ask(self, **request):
        post = urllib.request.Request(f"{self.address}/api", json.dumps(request).encode(),
                                      {"Content-Type": "application/json"})
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(post) as response:
            return json.load(response)

    def screen(self, level, moves=()):
        screen = self.ask(type="position", level=level, moves=moves)
        return self.ask(type="judge", level=level, moves=moves) if screen["ask_solver"] else screen

    def press(self, level, screen, direction):
        """Where the control asks which way to go, the direction must say, as a player would have to."""
        thread, = (each for each in screen["threads"] if each["name"] == direction["thread"])
        options = thread["controls"][CONTROLS[direction["press"]]]["options"]
        if len(options) > 1 and "option" in direction:
            options = [each for each in options if direction["option"] in each["label"]][:1]
        if len(options) != 1:
            raise AssertionError(f"{direction} has the options {[each['label'] for each in options]}")
        return self.screen(level, screen["moves"] + options[0]["moves"])


@contextlib.contextmanager
def started():
    with tempfile.TemporaryDirectory() as data, subprocess.Popen(
            [shipped.PROGRAM, "play", "--no-open", "--port", "0"], text=True, stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL, env={**os.environ, "XDG_DATA_HOME": data}) as server:
        try:
            yield Game(server.stdout.readline().split()[-1].rstrip("/"))
        finally:
            server.terminate()
