// The Manual: its search, its sentences, and the way back from it.
import assert from "node:assert/strict";
import { scenario } from "./support/scenario.mjs";

async function search(player, query) {
  await player.page.getByLabel("Search the Manual").fill(query);
  await player.settle();
}

scenario("the Manual searches, cross-links and says where .NET differs", async (player) => {
  await player.open();
  await player.press("m", "/");
  await player.page.keyboard.type("spurious wakeup");
  await player.page.keyboard.press("Enter");
  assert.match(await player.text(".entry .lesson"), /POSIX/);
  const title = await player.text(".entry h2");
  await player.click(player.at(".entry-text a").first());
  assert.notEqual(await player.text(".entry h2"), title);
});

scenario("a name of the language finds its entry first, and Back keeps the query", async (player) => {
  await player.open("manual");
  for (const [query, title] of Object.entries({
    "Interlocked.CompareExchange": "Interlocked",
    "Monitor.Pulse": "Monitor.Wait and Pulse",
    "compare-and-swap": "Interlocked",
    "WaitOne()": "AutoResetEvent",
  })) {
    await search(player, query);
    assert.equal(await player.text(".entry-cards b"), title);
  }
  await player.click(player.at(".entry-cards a").first());
  await player.back();
  assert.equal(await player.page.getByLabel("Search the Manual").inputValue(), "WaitOne()");
  assert.equal(await player.text(".entry-cards b"), "AutoResetEvent");
});

scenario("a link in the Manual reads as a part of its sentence", async (player) => {
  await player.open("manual/lock");
  assert.match(await player.text(".entry-text"), /Entering is one step, and blocks while/);
});

scenario("Close leads back to the position, after a reload and from an example", async (player) => {
  await player.open("level/3-deadlocks");
  await player.press("1", "2");
  const level = player.page.url();
  await player.press("m");
  await player.click(player.at(".entry-cards a").first());
  await player.reload();
  await player.click("Try it");
  await player.press("1");
  const example = player.page.url();
  await player.press("m", "/");
  await player.reload();
  await player.press("/", "Escape");
  assert.equal(player.page.url(), example);
  await player.click("Close the example", "Close");
  assert.equal(player.page.url(), level);
});

scenario("an example leaves the level's undo and hints as they were", async (player) => {
  await player.open("level/3-deadlocks");
  await player.press("1", "r", "h", "m");
  await player.click(player.at(".entry-cards a").first(), "Try it", "Close the example", "Close", "Undo");
  assert.equal(await player.moves(), "0");
  assert.ok(await player.sees(".hints"));
});

scenario("Capture the Flag leads to its entries in the Manual, and back", async (player) => {
  await player.open("puzzle/3-gridlock");
  await player.press("1", "m");
  assert.equal(await player.text(".entry h2"), "Capture the Flag");
  await search(player, "quantum");
  assert.match(await player.text(".entry-cards b"), /Strategies/);
  await player.click("Close");
  assert.match(player.page.url(), /3-gridlock\?picks=1$/);
});
