// Stale reads, hoists and data races on the board.
import assert from "node:assert/strict";
import { scenario } from "./support/scenario.mjs";

scenario("a stale read is picked from the variable's history, or by its key", async (player) => {
  await player.open("level/try-stale-read");
  await player.press("1", "1", "2");
  assert.match(await player.text(".histories"), /data 0 .*42 newest/);
  await player.audit();
  await player.click("READER: Read data = 0, missing data = 42");
  assert.equal(await player.moves(), "0.0.1.1~1");
  await player.reload();
  assert.match(await player.text("section.win"), /stale: misses data = 42/);
  await player.open("level/try-stale-read?moves=0.0.1&thread=1");
  await player.press("o");
  assert.ok(await player.sees("section.win"));
});

scenario("Hoist makes a loop keep what it read", async (player) => {
  await player.open("level/try-hoist");
  await player.click(/^Hoist/);
  assert.equal(await player.moves(), "h0:stop");
  await player.press("1");
  await player.finds("section.win", "its hoisted stop = false");
});

scenario("a data race names both lines", async (player) => {
  await player.open("level/try-win-data-race");
  await player.press("1", "2");
  await player.finds("section.win", /line 13.*line 18/);
  assert.ok(await player.sees(".numbered"));
});
