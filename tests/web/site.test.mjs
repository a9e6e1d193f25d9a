// What only the static site has: progress in the browser's storage, and working offline.
import assert from "node:assert/strict";
import { Player } from "./support/player.mjs";
import { scenario } from "./support/scenario.mjs";

const only = "site";

scenario(
  "after one visit, the site works with no server",
  async (player) => {
    await player.open();
    assert.equal(await player.control("Quit Game").count(), 0);
    await player.page.evaluate(() => navigator.serviceWorker.ready);
    await player.host.stop();
    await (await player.page.context().newCDPSession(player.page)).send("Network.clearBrowserCache");
    await player.reload();
    await player.open("level/8a-condition-while");
    await player.press("s");
    assert.ok(await player.sees(".win"));
    await player.open("workshop");
    await player.finds(".verdict", "Winnable");
  },
  { only },
);

scenario(
  "two tabs merge their results",
  async (player) => {
    const other = new Player(player.host, await player.page.context().newPage());
    await other.open("level/1-advancing");
    await player.winLevelTwo();
    await other.press("1", "1", "1", "1");
    await player.open();
    assert.equal(await player.at(".level-tile.won").count(), 2);
  },
  { only },
);

scenario(
  "damaged progress in the browser is set aside, with a message",
  async (player) => {
    await player.winLevelTwo();
    await player.open();
    await player.page.evaluate(() =>
      localStorage.setItem(
        Object.keys(localStorage).find((key) => key.endsWith(":progress")),
        "{damaged",
      ),
    );
    await player.reload();
    await player.finds(".notice", /set aside/);
    assert.ok(await player.page.evaluate(() => Object.values(localStorage).includes("{damaged")));
  },
  { only },
);

scenario(
  "a second visit to index.html works where the host redirects it",
  async (player) => {
    const visit = () => player.page.goto(`${player.host.url}index.html`);
    await visit();
    await player.page.waitForFunction(() => navigator.serviceWorker.controller);
    await visit();
    await player.finds("h1", "Parallel Programming Simulator");
  },
  { only, host: () => ({ redirects: true }) },
);
