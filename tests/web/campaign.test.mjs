// Wins the campaign by following only the hints: once by keyboard and once by mouse.
import assert from "node:assert/strict";
import { isFullTier } from "./support/hosts.mjs";
import { chapters } from "./support/levels.mjs";
import { scenario } from "./support/scenario.mjs";

const mostActions = 400;

async function pressUntil(player, key, selector, text) {
  for (let presses = 0; presses < 60; presses++) {
    if ((await player.sees(selector)) && (await player.text(selector)) === text) return;
    await player.press(key);
  }
  assert.fail(`${key} never led to ${text}`);
}

const keyboard = {
  ask: (player) => player.press("h"),
  claim: (player) => player.press("s"),
  choose: (player) => player.press("Enter"),
  async move(player) {
    const advice = await player.text(".hint-keys");
    const [, thread, line, key] = /^(?:Switch to (.*?), (?:select line (\d+), )?and p|P)ress (.*)$/.exec(advice);
    if (thread) await pressUntil(player, "Tab", ".thread.current h2", thread);
    if (line) {
      await player.press("ArrowDown");
      const goesDown = Number(await player.text(".line:focus .line-number")) < Number(line);
      await pressUntil(player, goesDown ? "ArrowDown" : "ArrowUp", ".line:focus .line-number", line);
    }
    await player.press(key.length === 1 ? key.toLowerCase() : key.replace("↑", "ArrowUp"));
  },
};

const mouse = {
  ask: (player) => player.click("Additional Hints"),
  claim: (player) => player.click("It’s safe"),
  choose: (player) => player.click(player.at("dialog .hinted")),
  move: (player) => player.click(player.at("#board .button.hinted")),
};

async function winByHints(player, { id, isSafe }, hands) {
  await player.open(`level/${id}`);
  for (let actions = 0; actions < mostActions; actions++) {
    const sign = await player.page.evaluate(() =>
      [".win", "dialog", ".hint-safe", ".hint-move"].find((each) => document.querySelector(each)),
    );
    if (sign === ".win") {
      assert.equal(/states covered/i.test(await player.text(".win .figures")), isSafe, id);
      return;
    }
    await ({ dialog: hands.choose, ".hint-safe": hands.claim, ".hint-move": hands.move }[sign] ?? hands.ask)(player);
  }
  assert.fail(`The hints never won ${id}`);
}

/** One level of each chapter, a different one for each kind of hands, and the first chapter's special moves. */
function sample(turn) {
  const special = ["8a-condition-while", "8c-condition-if-spurious", "peterson-tso", "peterson-reorder"];
  const oneOfEach = chapters.map((levels) => levels[turn]);
  return [...oneOfEach, ...chapters[0].filter(({ id }) => special.includes(id))];
}

Object.entries({ keyboard, mouse }).forEach(([name, hands], turn) =>
  scenario(`the campaign is won by its hints, by ${name}`, async (player) => {
    const levels = isFullTier ? chapters.flat() : sample(turn);
    for (const level of levels) await winByHints(player, level, hands);
    await player.open();
    assert.equal(await player.at(".level-tile.won").count(), levels.length);
  }),
);
