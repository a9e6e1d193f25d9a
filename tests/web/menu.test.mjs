// The menu, and progress wherever it is kept.
import assert from "node:assert/strict";
import { chapters } from "./support/levels.mjs";
import { scenario } from "./support/scenario.mjs";

scenario("the menu lists every level, folds chapters and finds by name", async (player) => {
  await player.open();
  assert.equal(await player.at(".chapter:not(.ctf-chapter) .level-tile").count(), chapters.flat().length);
  assert.equal(await player.at(".level-tile:visible").count(), chapters[0].length);
  await player.press("/");
  await player.page.keyboard.type("CONFUSED count");
  assert.equal(await player.at(".level-tile:visible").count(), 1);
  await player.press("Enter");
  assert.match(await player.text("h1"), /Confused Counter/);
});

scenario("progress survives a reload, and is exported and imported", async (player) => {
  await player.winLevelTwo();
  await player.open();
  await player.reload();
  const { text } = await player.download(() => player.click("Export progress"));
  assert.deepEqual(JSON.parse(text).levels, { "2-multithreading": { moves: 4, hinted: false } });
  await player.upload("Import progress", "notes.json", "{ not json");
  await player.finds(".notice", /notes.json.*JSON/);
  await player.upload(
    "Import progress",
    "old.json",
    '\uFEFF{"version":1,"levels":{"1-advancing":{"moves":5,"hinted":true}}}\r\n',
  );
  await player.finds(".level-tile.won", "with hints");
  assert.equal(await player.at(".level-tile.won").count(), 2);
  await player.finds(".progress", "old.json was merged");
});
