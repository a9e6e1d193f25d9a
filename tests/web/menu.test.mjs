// The menu, the Manual, and progress wherever it is kept.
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

scenario("the Manual searches, cross-links and says where .NET differs", async (player) => {
  await player.open();
  await player.press("m", "/");
  await player.page.keyboard.type("spurious wakeup");
  await player.press("Enter");
  assert.match(await player.text(".entry .lesson"), /POSIX/);
  const title = await player.text(".entry h2");
  await player.click(player.at(".entry-text a").first());
  assert.notEqual(await player.text(".entry h2"), title);
});

scenario("progress survives a reload, and is exported and imported", async (player) => {
  await player.open("level/2-multithreading?moves=0.1.0.1");
  await player.open();
  await player.reload();
  const { text } = await player.download(() => player.click("Export progress"));
  assert.deepEqual(JSON.parse(text).levels, { "2-multithreading": { moves: 4, hinted: false } });
  await player.upload("Import progress", "notes.json", "{ not json");
  await player.finds(".notice", /notes.json.*not the JSON/);
  await player.upload(
    "Import progress",
    "old.json",
    '\uFEFF{"version":1,"levels":{"1-advancing":{"moves":5,"hinted":true}}}\r\n',
  );
  await player.finds(".level-tile.won", "with hints");
  assert.equal(await player.at(".level-tile.won").count(), 2);
  await player.finds(".progress", "old.json was merged");
});
