// What only the local server has: its progress file, watched files, Quit Game, and going away.
import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { newFolder, startServer } from "./support/hosts.mjs";
import { lostUpdate } from "./support/levels.mjs";
import { Player } from "./support/player.mjs";
import { scenario } from "./support/scenario.mjs";

const only = "server";
const damage = '{"version": 1, "levels": {"1-adv';

function withDamagedProgress() {
  const dataHome = newFolder();
  mkdirSync(join(dataHome, "interleave"));
  writeFileSync(join(dataHome, "interleave/progress.json"), damage);
  return { dataHome };
}

scenario(
  "a damaged progress file is set aside, with a message",
  async (player, { dataHome }) => {
    await player.open();
    await player.finds(".notice", /aside/);
    await player.open("level/2-multithreading?moves=0.1.0.1");
    const folder = join(dataHome, "interleave");
    assert.ok(readdirSync(folder).some((file) => readFileSync(join(folder, file), "utf8") === damage));
    assert.match(readFileSync(join(folder, "progress.json"), "utf8"), /2-multithreading/);
  },
  { only, host: withDamagedProgress },
);

scenario(
  "two games at once merge their results",
  async (player) => {
    const server = await startServer({ dataHome: player.host.dataHome });
    try {
      const other = new Player(server, await player.page.context().newPage());
      await other.open("level/1-advancing");
      await player.open("level/2-multithreading?moves=0.1.0.1");
      await other.press("1", "1", "1", "1");
      await player.open();
      assert.equal(await player.at(".level-tile.won").count(), 2);
    } finally {
      await server.stop();
    }
  },
  { only },
);

scenario(
  "when the server has gone away the page says so, and goes on once it is back",
  async (player) => {
    await player.open("level/2-multithreading?moves=0");
    await player.host.stop();
    await player.press("2");
    assert.match(await player.text(".notice"), /interleave play/);
    await player.audit();
    const server = await startServer({ port: new URL(player.host.url).port });
    await player.click("Try again").finally(server.stop);
    assert.equal(await player.moves(), "0.1");
    assert.equal(await player.sees(".notice"), false);
  },
  { only },
);

scenario(
  "Quit Game ends the program without asking",
  async (player) => {
    await player.open();
    await player.click("Quit Game");
    assert.equal(await player.host.exited, 0);
    await player.finds("h1", "ended");
    await player.audit();
  },
  { only },
);

function withOwnLevel() {
  const file = join(newFolder(), "mine.level");
  writeFileSync(file, lostUpdate);
  return { args: [file] };
}

scenario(
  "play PATH opens the file and picks up edits, good and bad",
  async (player, { args: [file] }) => {
    await player.page.goto(player.host.url);
    await player.finds("#board", "n = n + 1");
    await player.press("Shift+1");
    writeFileSync(file, lostUpdate.replace("n == 2", "m == 2"));
    await player.finds("main [role=alert]", "mine.level:9");
    writeFileSync(file, lostUpdate.replace("n == 2", "n >= 2"));
    await player.finds("#board", "n >= 2");
    assert.equal(await player.moves(), "0");
  },
  { only, host: withOwnLevel },
);
