// The game records what the player did: whose win it was, and with what help.
import assert from "node:assert/strict";
import { scenario } from "./support/scenario.mjs";

async function results(player) {
  await player.open();
  return (await player.at(".level-tile.won small").allTextContents()).map((text) => text.trim());
}

scenario("a win that comes with a link is shown, and not recorded", async (player) => {
  await player.open("level/2-multithreading?moves=0.1.0.1");
  assert.ok(await player.sees(".win .borrowed"));
  await player.press("Backspace", "Shift+Backspace", "Backspace", "2", "r", "Backspace");
  await player.reload();
  assert.ok(await player.sees(".win .borrowed"));
  for (const link of ["level/8a-condition-while?claimed=1", "puzzle/3-gridlock?picks=1.0.0.0"]) {
    await player.open(link);
    await player.reload();
    assert.ok(await player.sees(".win .borrowed"), link);
  }
  assert.deepEqual(await results(player), []);
});

scenario("a link's first moves count as a hint, unless the player makes them again", async (player) => {
  await player.open("level/2-multithreading?moves=0.1.0");
  await player.press("2");
  assert.deepEqual(await results(player), ["4 moves · at par · with hints"]);
  await player.open("level/2-multithreading?moves=0.1.0.1");
  await player.press("r", "1", "2", "1", "2");
  assert.deepEqual(await results(player), ["4 moves · at par"]);
});

scenario("the player's own position stays their own through a reload and the menu", async (player) => {
  await player.open("level/2-multithreading");
  await player.press("1", "2");
  await player.reload();
  await player.press("1", "l");
  await player.click(/Multithreading/);
  await player.press("2");
  assert.match(await player.text(".win .figures"), /hints none/i);
});

scenario("the menu keeps the position and the hints of a level and of a puzzle", async (player) => {
  await player.open("level/2-multithreading");
  await player.press("h", "1", "2", "l");
  await player.reload();
  await player.click(/Multithreading/);
  assert.equal(await player.moves(), "0.1");
  await player.open();
  await player.winLevelTwo();
  assert.match(await player.text(".win .figures"), /hints used/i);

  await player.open("puzzle/3-gridlock");
  await player.press("h", "1", "0", "l");
  await player.click(player.at(".ctf-chapter summary"), /Gridlock/);
  await player.press("0", "0");
  assert.match(await player.text(".win .figures"), /hints used/i);
});

scenario("par with hints and a longer win without are shown apart", async (player) => {
  const loseAnUpdate = ["1", "2", "Shift+1", "2", "1", "1", "2"];
  await player.open("level/4-confused-counter");
  await player.press("h", "Shift+H", ...loseAnUpdate, "1", "1");
  await player.click("Play again");
  await player.press(...loseAnUpdate, "2", "1", "1");
  assert.deepEqual(await results(player), ["15 moves unaided · par 13 · 13 with hints"]);
});

scenario("an imported proof of a level that can be broken is left out", async (player) => {
  const levels = {
    "2-multithreading": { moves: null, hinted: false },
    "8a-condition-while": { moves: null, hinted: false },
  };
  await player.open();
  await player.upload("Import progress", "proofs.json", JSON.stringify({ version: 1, levels }));
  await player.finds(".progress", /Left out.*2-multithreading/);
  assert.deepEqual(await results(player), ["proved safe"]);
});

scenario("failures replace one another, end with the next action, and are in plain words", async (player) => {
  await player.open();
  for (const [name, content] of Object.entries({ "a.json": "{ not json", "b.json": "", "c.json": "[1]" })) {
    await player.upload("Import progress", name, content);
    await player.finds(".notice", name);
    assert.equal(await player.at(".notice").count(), 1);
    assert.doesNotMatch(await player.text(".notice"), /json\.exception|parse.error|unexpected|position \d/i);
  }
  await player.upload("Import progress", "good.json", '{"version": 1, "levels": {}}');
  await player.finds(".progress", "good.json was merged");
  assert.equal(await player.sees(".notice"), false);
  await player.upload("Import progress", "a.json", "{");
  await player.finds(".notice", "a.json");
  await player.click(/Multithreading/);
  assert.equal(await player.sees(".notice"), false);
});
