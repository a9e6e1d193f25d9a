// Wins levels by what their written hints say, with no help from the solver.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isFullTier, sourceFolder } from "./support/hosts.mjs";
import { scenario } from "./support/scenario.mjs";

/** For each level, the presses that its hints direct; none if they say that it is safe. */
const walkthroughs = Object.entries(JSON.parse(readFileSync(join(sourceFolder, "tests/levels/walkthroughs.json"))));
const mostPresses = 25;
const mostColumns = 5;
const controls = {
  advance: "Advance",
  inside: "Advance inside",
  hoist: "Hoist",
  stale: "Stale read",
  wake: "Spurious wakeup",
};

async function follow(player, id, directions) {
  const presses = directions.flatMap((direction) => Array(direction.times ?? 1).fill(direction));
  assert.ok(presses.length <= mostPresses, id);
  await player.open(`level/${id}`);
  if (presses.length === 0) await player.click("It’s safe");
  for (const { thread, press, option } of presses) {
    await player.click(`${controls[press]} ${thread}`);
    if (await player.sees("dialog"))
      await player.click(player.at(".choices button").filter({ hasText: option }).first());
    assert.ok((await player.at(".thread:not(.folded)").count()) <= mostColumns, id);
  }
  assert.ok(await player.sees(".win"), id);
  assert.match(await player.text(".win .figures"), /hints none/i, id);
}

scenario("levels are won by their written hints alone", async (player) => {
  const levels = walkthroughs.filter((_, index) => isFullTier || index % 7 === 0);
  assert.ok(levels.length > 0);
  for (const [id, directions] of levels) await follow(player, id, directions);
});
