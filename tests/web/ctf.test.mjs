// The Capture the Flag chapter.
import assert from "node:assert/strict";
import { scenario } from "./support/scenario.mjs";

scenario("a Capture the Flag puzzle is won by its hints", async (player) => {
  await player.open();
  await player.click(player.at(".ctf-chapter summary"), /Right of Way/);
  await player.press("0", "1", "h");
  await player.click("Go back to where a win was left");
  await player.pressUntil("h", ".ctf-player.hinted");
  while (!(await player.sees(".win"))) await player.click(player.at(".ctf-player.hinted"));
  assert.match(await player.text(".win"), /Red wins in round 3/);
  await player.open();
  await player.finds(".level-tile.won", "3 rounds · at par · with hints");
});

scenario("a puzzle's hints take the keys that a level's do", async (player) => {
  await player.open("puzzle/7-long-shot");
  await player.press("h", "h", "h", "Enter");
  assert.match(player.page.url(), /picks=\d&/);
  await player.press("Shift+H");
  assert.equal(await player.sees(".hints"), false);
  await player.press("h", "h", "h", "h", "p");
  await player.control("Pause").waitFor();
});

scenario("a puzzle's picks are undone, redone, reset and kept in the address", async (player) => {
  const status = () => player.text(".ctf-status");
  await player.open("puzzle/3-gridlock");
  await player.click("red 1 to (2, 1)");
  await player.press("0", "Backspace");
  assert.match(await status(), /Round 1: which blue player/);
  await player.press("Shift+Backspace", "r");
  assert.match(await status(), /Round 1: which red player/);
  await player.press("Backspace");
  await player.reload();
  await player.press("0", "0");
  assert.match(await status(), /You win. A draw: nobody moved in round 2/);
});

scenario("a match is watched under chosen strategies, with step, play and pause", async (player) => {
  await player.open("match/crossroads");
  await player.page.getByLabel("red strategy").selectOption("round-robin");
  await player.page.getByLabel("blue strategy").selectOption("round-robin");
  await player.page.getByLabel("Quantum").fill("3");
  await player.press("Enter");
  await player.click("Step");
  assert.match(await player.text(".ctf-status"), /red 0 is stuck on \(2, 3\)/);
  await player.click("Play", "Pause", "Play");
  await player.finds(".ctf-status", "Red wins in round 2");
  assert.ok(await player.control("red wins in 2 rounds").isVisible());
});

scenario("picks that come faster than the answers are all played", async (player) => {
  await player.open("puzzle/3-gridlock");
  await player.burst("1", "1", "Backspace", "0", "9", "0", "0");
  assert.match(await player.text(".ctf-status"), /You win/);
});

scenario("the keys printed on buttons work after anything was clicked", async (player) => {
  const tries = () => player.page.getByLabel("Tries made").inputValue();
  await player.open("match/meadow");
  for (const target of [
    player.control("Reset"),
    player.page.getByLabel("Quantum"),
    player.page.getByLabel("Tries made"),
  ]) {
    await player.click(target);
    await player.press("r", "Space", "Space");
    assert.equal(await tries(), "2");
  }
  await player.burst("r", " ", " ", " ", "Backspace");
  assert.equal(await tries(), "2");
  await player.control("Reset").focus();
  await player.press("Space");
  assert.equal(await tries(), "0", "a button that the keyboard reached keeps its Space");

  await player.open("puzzle/7-long-shot");
  await player.click("Additional Hints", "Tell me more", "Additional Hints");
  await player.press("Enter");
  assert.match(player.page.url(), /picks=\d&/);
});

scenario("a match's status pairs a try with its own team's turn", async (player) => {
  await player.open("match/meadow?red=shortest&blue=shortest");
  for (const status of [/^Round 1: red’s turn red /, /^Round 1: blue’s turn blue /, /^Round 2: red’s turn red /]) {
    await player.press("Space");
    assert.match(await player.text(".ctf-status"), status);
  }
});
