// "Why it broke", and the replay of a history.
import assert from "node:assert/strict";
import { lostUpdate } from "./support/levels.mjs";
import { scenario } from "./support/scenario.mjs";

scenario("Why it broke names the accesses that raced, and marks their switch in the timeline", async (player) => {
  await player.openText(lostUpdate);
  await player.press("Shift+1", "2", "1", "3");
  assert.equal(await player.at(".causes > li").count(), 1);
  assert.match(await player.text(".accesses"), /B reads n = 0.*A writes n = 1/);
  const rows = await player
    .at(".why .schedule > li")
    .evaluateAll((all) => all.map((row) => Boolean(row.querySelector(".cut"))));
  assert.deepEqual(rows, [false, true, false, false, false]);
  assert.equal(await player.at(".why .move.raced").count(), 2);
});

scenario("a proof has no Why it broke", async (player) => {
  await player.open("level/8a-condition-while");
  await player.press("s");
  assert.deepEqual([await player.sees(".win"), await player.sees(".why")], [true, false]);
});

scenario("Replay plays the history from its start", async (player) => {
  await player.winLevelTwo();
  await player.press("p");
  assert.equal(await player.sees(".win"), false);
  await player.at(".win").waitFor();
  assert.equal(await player.moves(), "0.1.0.1");
});
