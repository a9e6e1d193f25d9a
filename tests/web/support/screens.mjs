// A way to each screen of the game, for the tests of accessibility and layout and for screenshots.
import { dice, fiveThreads, lostUpdate } from "./levels.mjs";
import { beforeTheWrites, beforeTheStaleRead, readBug } from "./programs.mjs";

const at =
  (path, ...keys) =>
  async (player) => {
    await player.open(path);
    await player.press(...keys);
  };

export const screens = {
  win: (player) => player.winLevelTwo(),
  linked: at("level/1-advancing?moves=0.0.0.0.0"),
  menu: at(""),
  tutorial: at("level/1-advancing", "Space", "ArrowDown"),
  level: at("level/4-confused-counter", "1", "2", "e", "Shift+1", "Shift+2", "Shift+2", "k", "k", "k"),
  long: at("level/a-b-a", "1", "1", "2"),
  hints: at("level/3-deadlocks", "1", "1", ...Array(7).fill("h")),
  caches: at("level/peterson-tso", "1", "1", "2"),
  reorder: at("level/peterson-reorder", "Alt+ArrowDown", "s"),
  proof: at("level/8a-condition-while", "2", "2", "2", "s"),
  keys: at("level/8c-condition-if-spurious", "2", "2", "2", "?"),
  async five(player) {
    await player.openText(fiveThreads);
    await player.press("1", "1", "2", "2", "3");
  },
  async choice(player) {
    await player.openText(dice);
    await player.press("Space");
  },
  async objects(player) {
    await beforeTheWrites(player);
    await player.press("3", "2");
  },
  calls: beforeTheWrites,
  stale: beforeTheStaleRead,
  program: (player) => player.openText(readBug("result-deadlock.cs"), "workshop"),
  async tasks(player) {
    await screens.program(player);
    await player.click("Watch the bug");
  },
  contents: at("manual"),
  entry: at("manual/monitor-wait"),
  async map(player) {
    await player.open("level/2-multithreading?moves=0.1&map=1");
    await player.at(".state.here").waitFor();
  },
  loop: at("level/taking-turns?map=1"),
  repair: at("repair/3-deadlocks"),
  async attack(player) {
    await player.open("repair/2-multithreading");
    await player.press("Control+Enter");
    await player.click("Skip to the end");
    await player.at(".attack-result").waitFor();
  },
  workshop: (player) => player.openText(`Par: 7\n${lostUpdate}`, "workshop"),
  puzzle: at("puzzle/7-long-shot", "0", "h", "h", "h"),
  async solved(player) {
    await player.open("puzzle/3-gridlock");
    await player.press("1", "0", "0", "0");
    await player.at(".win").waitFor();
  },
  match: at("match/meadow?red=fair", "t", "t", "Space"),
  missing: at("level/no-such-level"),
};
