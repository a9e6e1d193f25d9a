// Repair and the Workshop.
import assert from "node:assert/strict";
import { enormous, lostUpdate } from "./support/levels.mjs";
import { scenario } from "./support/scenario.mjs";

scenario("Repair goes from a win, through a refusal and an attack, to a proof", async (player) => {
  await player.open("level/2-multithreading");
  await player.press("1", "2", "1", "2", "f");
  const original = await player.editorText();

  await player.write(original.replace("critical_section();", ""));
  await player.press("Control+Enter");
  assert.match(await player.text("[aria-label=Verdict]"), /Against the rules.*critical/);

  const attempt = original.replace("a = 1;", "a = 2;");
  await player.write(attempt);
  await player.reload();
  assert.equal(await player.editorText(), attempt);
  await player.press("Control+Enter");
  await player.click("Play");
  await player.finds(".attack-result", /critical section/i);
  assert.match(await player.text(".attack .threads"), /a = 2;/);

  await player.write(
    "GLOBAL:\nobject gate;\nONE:\nlock (gate) { critical_section(); }\nTWO:\nlock (gate) { critical_section(); }\n",
  );
  await player.press("Control+Enter");
  assert.match(await player.text("[aria-label=Verdict]"), /Proved safe.*states explored \d+/i);
  await player.open();
  await player.finds(".level-tile.won", "repaired");
});

scenario(
  "on a phone, Repair's hints and verdict come into sight",
  async (player) => {
    await player.open("repair/2-multithreading");
    for (const [control, answer] of [
      ["Hint", ".hints"],
      ["Let the solver attack", "[aria-label=Verdict]"],
    ]) {
      await player.click(control);
      const { y, height } = await player.at(answer).boundingBox();
      assert.ok(y >= 0 && y + height <= 600, control);
    }
  },
  { browser: { viewport: { width: 390, height: 600 } } },
);

scenario("Repair's hints lead to a repair that is accepted", async (player) => {
  await player.open("repair/4-confused-counter");
  for (let asked = 0; asked < 8 && !(await player.control("Use this repair").count()); asked++)
    await player.click("Hint");
  await player.click("Use this repair", "Let the solver attack");
  assert.equal(await player.text(".verdict h2"), "Proved safe");
});

scenario("in the Workshop a level is written, mended, saved and played, by keyboard", async (player) => {
  await player.open();
  await player.press("w");
  await player.write(lostUpdate.replace("n == 2", "m == 2"));
  assert.match(await player.text(".marks"), /line 9/);
  assert.equal(await player.text(".cm-lintRange-error"), "m");
  await player.at(".marks button").focus();
  await player.press("Enter", "Delete", "n", "Escape");
  assert.match(await player.text(".report"), /Winnable.*par 5/i);
  assert.deepEqual(await player.download(() => player.press("Control+s")), { name: "lost.level", text: lostUpdate });
  await player.press("Control+Enter", "Shift+1", "2", "1", "3");
  assert.ok(await player.sees(".win"));
  await player.click("Edit");
  assert.equal(await player.editorText(), lostUpdate);
});

scenario("the editor highlights, completes and explains from the language's table", async (player) => {
  await player.openText(lostUpdate, "workshop");
  assert.equal(await player.text(".cm-line .token-builtin"), "Debug");
  await player.at(".cm-line .token-builtin").last().hover();
  await player.finds(".word-help", "Debug.Assert");
  await player.press("Control+End");
  await player.page.keyboard.type("Interlocked.Inc");
  await player.finds(".cm-tooltip-autocomplete", "Interlocked.Increment");
});

scenario("no draft is lost to a reload, a file, a shipped level or a link", async (player) => {
  await player.open("workshop");
  await player.write(lostUpdate);
  await player.reload();
  await player.upload(
    "Open a file",
    "windows.level",
    `\uFEFF${lostUpdate.replace("Lost", "Windows").replaceAll("\n", "\r\n")}`,
  );
  await player.finds("h1", "Windows");
  await player.finds(".verdict", "Winnable");
  await player.upload("Open a file", "latin.level", Buffer.from("Title: caf\xe9\n", "latin1"));
  await player.finds(".notice", "latin.level is not UTF-8");
  await player.click("Dismiss", "Drafts and levels");
  await player.at("dialog select").selectOption("3-deadlocks");
  await player.click("Edit a copy");
  await player.finds("h1", "Deadlocks");
  await player.click("Drafts and levels", "Lost");
  await player.finds("h1", "Lost");
  assert.equal(await player.editorText(), lostUpdate);
  await player.click("Link");
  await player.page.goto(await player.at("dialog input").inputValue());
  await player.finds("#board", "Debug.Assert(n == 2)");
});

scenario("a level's file reads alike however it was saved, and is saved under its own name", async (player) => {
  await player.openText(lostUpdate, "workshop");
  const forms = {
    "windows.level": `\uFEFF${lostUpdate.replaceAll("\n", "\r\n")}`,
    "old mac.level": lostUpdate.replaceAll("\n", "\r"),
    "spaced.level": `\n${lostUpdate.replaceAll("\n", " \t\n\n")}`,
    "TABS.LEVEL": lostUpdate.replaceAll(" ", "\t").trimEnd(),
  };
  for (const [name, content] of Object.entries(forms)) {
    await player.click("New");
    await player.upload("Open a file", name, content);
    await player.finds("h1", /Lost$/);
    await player.settle();
    assert.match(await player.text(".report"), /Winnable.*par 5/i, name);
    const text = content.replace("\uFEFF", "").replace(/\r\n?/g, "\n");
    assert.deepEqual(await player.download(() => player.click("Save")), { name, text });
  }
});

scenario("a newer edit cancels the older search", async (player) => {
  await player.open("workshop");
  await player.press("Control+a");
  await player.page.keyboard.insertText(enormous);
  await player.at(".report .busy").waitFor();
  await player.write(`Par: 9\n${lostUpdate}`);
  assert.match(await player.text(".report"), /Winnable.*Warning, line 1/);
});

scenario("in a long search the Workshop drops the last verdict, and can be cancelled", async (player) => {
  await player.openText(lostUpdate, "workshop");
  await player.finds(".verdict", "Winnable");
  await player.press("Control+a");
  await player.page.keyboard.insertText(enormous);
  await player.control("Cancel").waitFor();
  assert.doesNotMatch(await player.text(".report"), /Winnable|par/i);
  await player.click("Cancel");
  assert.match(await player.text(".report"), /cancelled/);
  await player.control("Search again").click();
  await player.control("Cancel").waitFor();
  await player.write(lostUpdate);
  assert.match(await player.text(".report"), /Winnable/);
});

scenario("Play it with an error stays in the editor, at the error", async (player) => {
  const broken = lostUpdate.replace("n == 2", "m == 2");
  await player.openText(broken, "workshop");
  await player.click("Play it");
  await player.finds(".notice", "line 9");
  await player.press("Delete", "n");
  assert.equal(await player.editorText(), lostUpdate);
  assert.equal(await player.sees(".notice"), false);
  await player.openText(broken);
  await player.click("Edit");
  await player.finds(".marks", "line 9");
});

scenario("an editor's undo outlasts playing the level, and the Manual", async (player) => {
  const undoesTo = async (text) => {
    await player.at(".cm-content:focus").waitFor();
    await player.press("Control+z");
    assert.equal(await player.editorText(), text);
  };
  await player.openText(lostUpdate, "workshop");
  await player.write(lostUpdate.replace("Lost", "Found"));
  await player.click("Play it", "Edit");
  await undoesTo(lostUpdate);

  await player.open("repair/2-multithreading");
  const original = await player.editorText();
  await player.write("ONE:\n;\n");
  await player.click("Manual", "Close");
  await undoesTo(original);
});
