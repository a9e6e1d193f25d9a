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
    await player.winLevelTwo();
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
      await player.winLevelTwo();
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
    assert.match(await player.text("main"), /progress is saved/);
    await player.audit();
  },
  { only },
);

/** A file in the way stops even root. */
function withUnwritableProgress() {
  const dataHome = newFolder();
  writeFileSync(join(dataHome, "interleave"), "");
  return { dataHome };
}

scenario(
  "Quit Game warns of progress that could not be saved, and offers Export",
  async (player) => {
    await player.winLevelTwo();
    await player.press("l");
    await player.finds(".unsaved", "not saved");
    await player.click("Quit Game");
    await player.host.exited;
    await player.finds(".message-page .unsaved", "not saved");
    assert.doesNotMatch(await player.text("main"), /progress is saved/);
    const { text } = await player.download(() => player.click("Export"));
    assert.equal(JSON.parse(text).levels["2-multithreading"].moves, 4);
    await player.audit();
  },
  { only, host: withUnwritableProgress },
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

scenario(
  "after an edit, the history and Repair have the new program",
  async (player, { args: [file] }) => {
    const version = (amount) => lostUpdate.replaceAll("n + 1", `n + ${amount}`).replace("== 2", `== ${2 * amount}`);
    await player.open("level/own/mine");
    await player.press("1", "2", "Backspace");
    writeFileSync(file, version(2));
    await player.finds(".history", "n + 2");
    assert.doesNotMatch(await player.text(".history"), /n \+ 1/);

    await player.open("repair/own/mine");
    writeFileSync(file, version(3));
    await player.finds(".cm-content", "n + 3");
    await player.write(`// mine\n${await player.editorText()}`);
    writeFileSync(file, version(4));
    await player.finds(".level-warning", "has changed");
    await player.reload();
    await player.finds(".level-warning", "has changed");
    assert.match(await player.editorText(), /mine/);
    await player.click("Start over", "Let the solver attack");
    assert.match(await player.editorText(), /n \+ 4/);
    assert.equal(await player.text(".verdict h2"), "The solver broke it");
    assert.equal(await player.sees(".level-warning"), false);
  },
  { only, host: withOwnLevel },
);

scenario(
  "a teacher's repair is called proved only if it is",
  async (player, { args: [file] }) => {
    const honest = lostUpdate.replaceAll("n = n + 1", "Interlocked.Increment(ref n)");
    const repairs = [
      [lostUpdate.replace("n + 1", "1 + n"), false],
      ["A:\nnonsense", false],
      [honest, true],
    ];
    for (const [repair, isProved] of repairs) {
      writeFileSync(file.replace(".level", ".fixed.level"), repair);
      await player.open();
      await player.open("level/own/mine");
      await player.press("Shift+1", "2", "1", "3");
      assert.equal((await player.text(".win")).includes("a proved repair"), isProved);
      assert.equal(await player.sees(".fix-note"), !isProved);
    }
  },
  { only, host: withOwnLevel },
);

scenario(
  "an edit that is noticed while a move is under way does not take the move back",
  async (player, { args: [file] }) => {
    await player.open("level/own/mine");
    const isAsked = (type) => (request) => request.postData()?.includes(`"${type}"`);
    const held = [];
    await player.page.route("**/api", (route) =>
      isAsked("position")(route.request()) && held.length === 0 ? held.push(route) : route.continue(),
    );
    await player.page.keyboard.press("1");
    writeFileSync(file, `Hint: New.\n${lostUpdate}`);
    for (let polls = 0; polls < 3; polls++) await player.page.waitForRequest(isAsked("stamp"));
    await held[0].continue();
    await player.finds("main", "New.");
    await player.settle();
    await player.page.unroute("**/api");
    assert.equal(await player.moves(), "0.0");
  },
  { only, host: withOwnLevel },
);
