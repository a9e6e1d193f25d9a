// Today's puzzle and the endless run.
import assert from "node:assert/strict";
import { scenario } from "./support/scenario.mjs";

async function winByHints(player) {
  await player.pressUntil("h", ".hint-move, .hint-safe");
  for (let moves = 0; moves < 60 && !(await player.sees(".win")); moves++) await player.press("Enter");
  assert.ok(await player.sees(".win"));
}

scenario("the endless run goes on from a win, and the menu keeps its place", async (player) => {
  await player.open();
  await player.press("e");
  const first = await player.text("#board");
  await winByHints(player);
  await player.press("n");
  assert.notEqual(await player.text("#board"), first);
  await player.open();
  await player.reload();
  assert.match(await player.text(".run"), /Puzzle 2.*difficulty \d of 5/);
  assert.equal(await player.at(".run .won").count(), 1);
});

scenario(
  "today's puzzle is that of the player's own date",
  async (player) => {
    // At this moment it is already the next day in Auckland.
    await player.page.clock.setFixedTime(new Date("2027-03-04T20:00:00Z"));
    await player.open();
    await player.press("t");
    assert.match(player.page.url(), /daily-2027-03-05/);
    await winByHints(player);
    await player.open();
    assert.match(await player.text(".today.won"), /with hints/);
  },
  { browser: { timezoneId: "Pacific/Auckland" } },
);
