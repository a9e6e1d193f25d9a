// The level screen: each manipulation, the hints, the claim, and the address.
import assert from "node:assert/strict";
import { phone } from "./support/browser.mjs";
import { chapters, dice, enormous, lostUpdate, read } from "./support/levels.mjs";
import { scenario } from "./support/scenario.mjs";

const controlNames = [
  "Advance",
  "Advance inside",
  "Context switch",
  "Expand",
  "Spurious wakeup",
  "Write through",
  "Move up",
  "Move down",
  "Undo",
  "Reset",
  "Next",
  "Additional Hints",
  "It's safe",
];

const activeLine = (player) => player.text(".thread.current .line.active .code").then((text) => text.trim());

scenario("a newcomer goes from the menu through level 1 to level 2", async (player) => {
  await player.open();
  await player.press("Enter");
  const firstPage = await player.text(".tutorial p");
  await player.press("k");
  assert.notEqual(await player.text(".tutorial p"), firstPage);
  assert.equal(await player.control("Context switch").count(), 0);
  await player.press("Space", "Space", "Space", "Space");
  assert.match(await player.text(".win .figures"), /moves 5 par 5 hints none/i);
  assert.match(await player.text("#announcer"), /fail/i);
  assert.ok(await player.at("#board").isVisible());
  await player.press("n");
  assert.match(await player.text("h1"), /^2 /);
  await player.press("l");
  assert.match(await player.text(".level-tile.won"), /5 moves · at par/);
});

scenario("line numbers show once something cites one, and the tutorial can be closed", async (player) => {
  const number = player.at(".line.active .line-number");
  await player.open("level/1-advancing");
  assert.equal(await number.isVisible(), false);
  await player.click("Close the tutorial");
  assert.equal(await player.sees(".tutorial"), false);
  await player.pressUntil("h", ".hint-move");
  assert.ok(await number.isVisible());
  assert.ok((await player.text(".hint-move")).includes(`line ${await number.innerText()},`));
});

scenario("advance, advance inside, expand and context switch", async (player) => {
  await player.open("level/4-confused-counter");
  await player.press("Space", "e");
  assert.equal(await activeLine(player), "counter = counter + 1;");
  assert.deepEqual(await player.at(".current .expansion b").allInnerTexts(), ["Read", "Compute", "Write"]);
  await player.press("i");
  assert.match(await player.text(".current .thread-details"), /temporaries/i);
  await player.press("Tab");
  assert.equal(await player.text(".thread.current h2"), "TWO");
  assert.equal(await player.moves(), "0.0");
  await player.press("Space", "2");
  assert.equal(await player.text(".memory .changed"), "counter = 1 was 0");
  await player.press("Shift+1", "e");
  assert.equal(await player.moves(), "0.0.1.1.1.0");
  assert.equal(await player.sees(".expansion"), false);
  await player.press("Escape", "Tab");
  assert.equal(await player.sees(".memory :focus"), true, "Tab is no trap");
});

scenario("keys pressed faster than the answers are all played, also after a click", async (player) => {
  await player.open("level/4-confused-counter");
  await player.click("Context switch");
  await Promise.all(["Space", "Tab", "Space", "i", "Backspace", "2"].map((key) => player.page.keyboard.press(key)));
  await player.settle();
  assert.equal(await player.moves(), "1.0.1.1");
});

scenario("a blocked thread says on whom, and the output is shown", async (player) => {
  await player.open("level/3-deadlocks");
  await player.press("1", "1", "1", "1", "2", "2");
  assert.match(await player.text(".blocked-reason"), /mutex2.*ONE|ONE.*mutex2/);
  assert.match(await player.text(".remark"), /mutex2.*No win is left/);
  assert.match(await player.text(".output"), /ONE Locking one\./);
});

scenario("a statement moves down and up, and a refusal names the dependency", async (player) => {
  await player.openText("Allow: reorder\nGLOBAL:\nint a;\nint b;\nT:\na = 1;\nb = 2;\nint c = b;\nU:\n;\n");
  const order = async () => (await player.at(".current .line .code").allInnerTexts()).join(" ");
  await player.press("Alt+ArrowDown");
  assert.equal(await order(), "b = 2; a = 1; int c = b;");
  await player.click("Move up: int c = b;");
  assert.equal(await order(), "b = 2; int c = b; a = 1;");
  await player.press("Alt+ArrowUp");
  assert.equal(await order(), "b = 2; int c = b; a = 1;");
  assert.match(await player.text(".remark"), /\bb\b/);
});

scenario("the player picks which write goes through, and a Random.Next value", async (player) => {
  await player.openText("Memory: pso\nGLOBAL:\nint x;\nint y;\nT:\nx = 1;\ny = 2;\nU:\n;\n");
  await player.press("1", "1", "c", "ArrowRight", "Enter");
  assert.equal(await player.text(".memory .changed"), "y = 2 was 0");
  await player.click("Write through");
  assert.equal(await player.text(".memory .changed"), "x = 1 was 0");
  await player.openText(dice);
  await player.press("Space", "Escape");
  assert.equal(await player.moves(), "");
  await player.press("Space");
  await player.click(player.at("dialog .choices button").nth(3));
  await player.press("Space");
  assert.ok(await player.sees(".win"));
});

scenario("undo and redo go across a reset, and the history goes back and forth", async (player) => {
  await player.open("level/4-confused-counter");
  const after = async (...keys) => player.press(...keys).then(() => player.moves());
  assert.equal(await after("1", "1", "2"), "0.0.0.1");
  assert.equal(await after("r"), "");
  assert.equal(await after("Backspace"), "0.0.0.1");
  assert.equal(await after("Backspace", "Backspace"), "0");
  assert.equal(await after("Shift+Backspace", "Shift+Backspace"), "0.0.0.1");
  assert.equal(await after("Shift+Backspace"), "");
  await player.click(player.at(".history .move").nth(2));
  assert.equal(await player.moves(), "0.0.0");
  await player.click(player.at(".history .move").first(), "Undo");
  assert.equal(await player.moves(), "0.0.0");
});

scenario("reload, Back and a pasted link keep the position", async (player) => {
  await player.open("level/2-multithreading");
  await player.press("1", "1", "2");
  const line = () => player.text(".thread .line.active");
  const before = await line();
  await player.reload();
  assert.equal(await line(), before);
  await player.page.goBack();
  await player.finds(".history h2", "2 moves");
  await player.press("Backspace");
  assert.equal(await player.moves(), "0");
  await player.open("level/2-multithreading?moves=0.1.0.1");
  assert.ok(await player.sees(".win"));
  await player.open("level/2-multithreading?moves=0.7.0");
  assert.equal(await player.moves(), "0");
  assert.ok(await player.sees(".remark"));
  for (const path of ["level/no-such-level", "level?code=broken", "nowhere/%"]) {
    await player.open(path);
    assert.ok(await player.sees("main [role=alert]"), path);
  }
});

scenario("with no win left, the hints say so and lead back", async (player) => {
  await player.openText(lostUpdate);
  await player.press("Shift+1", "Shift+1", "Shift+2");
  await player.pressUntil("h", ".hint-dead-end");
  await player.click("Go back to where a win was left");
  assert.equal(await player.moves(), "0");
  assert.equal(await player.sees(".hint-dead-end"), false);
});

scenario("the solver's trace can be stepped, taken over and played", async (player) => {
  await player.open("level/2-multithreading");
  await player.pressUntil("h", ".hint-trace");
  assert.equal(await player.at(".hint-trace .move").count(), 4);
  await player.click("Step", player.at(".hint-trace .move").nth(0));
  assert.equal(await player.at(".hint-trace .move").count(), 2);
  await player.reload();
  await player.pressUntil("h", ".hint-trace");
  await player.press("p");
  await player.finds(".win .figures", /Moves4Par4Hintsused/);
  await player.click("Play again");
  await player.press("1", "2", "1", "2");
  assert.match(await player.text(".win .figures"), /hints none/i);
});

scenario("a false claim lets play go on, and a true one wins", async (player) => {
  await player.open("level/8c-condition-if-spurious");
  await player.press("s");
  assert.ok(await player.sees(".remark"));
  await player.press("2", "2", "2", "w", "2", "2");
  assert.ok(await player.sees(".win"));
  await player.open("level/8a-condition-while");
  await player.click("It’s safe");
  await player.reload();
  assert.match(await player.text(".win .figures"), /states covered \d+/i);
});

scenario("a long search doesn't hold up moves, and can be cancelled", async (player) => {
  await player.openText(enormous);
  await player.page.keyboard.press("s");
  await player.click("Cancel");
  await player.page.keyboard.press("s");
  await player.press("Shift+1");
  assert.equal(await player.moves(), "0");
  await player.openText(lostUpdate);
  await player.pressUntil("h", ".hint-distance");
  assert.match(await player.text(".hint-distance"), /5 moves/);
});

scenario("a tooltip comes on hover and on focus, and leads to the Manual and back", async (player) => {
  await player.open("level/3-deadlocks");
  await player.at(".line .code").nth(1).hover();
  await player.finds("[role=tooltip]", /lock/i);
  await player.press("1", "ArrowDown");
  await player.finds("[role=tooltip]", /lock/i);
  await player.press("m");
  assert.match(await player.text(".entry h2"), /Monitor/);
  await player.click("Try it");
  await player.press("m", "Escape");
  assert.match(player.page.url(), /3-deadlocks\?moves=0$/);
});

scenario("a level whose title and comments are HTML shows them as text", async (player) => {
  const html = '<img src="x" onerror="document.title=1"><b>bold</b>';
  const level = `Title: ${html}\nHint: ${html}\nTutorial: ${html}\nLesson: ${html}\nSource: ${html}\nT:\nDebug.Print("<img src=x>"); // ${html}\nfailure;\n`;
  await player.openText(level);
  for (const place of ["h1", ".first-hint", ".tutorial", ".source"])
    assert.ok((await player.text(place)).includes(html), place);
  await player.press("Space", "Space");
  assert.ok((await player.text(".lesson")).includes(html));
  assert.equal(await player.sees("img"), false);
  await player.click("Edit");
  await player.finds("h1", html);
  assert.equal(await player.sees("img[src=x]"), false);
});

scenario(
  "touch alone wins a level on a phone",
  async (player) => {
    await player.open();
    for (const name of [/Multithreading/, "Advance ONE", "Advance TWO", "Advance ONE", "Advance TWO"]) {
      await player.control(name).tap();
      await player.settle();
    }
    assert.ok(await player.sees(".win"));
    await player.at(".line").first().tap();
    await player.at("[role=tooltip]").waitFor();
  },
  { browser: phone },
);

scenario(
  "on a phone, each control that a tutorial names has that name, and nothing covers it",
  async (player) => {
    let named = 0;
    for (const { id, path } of chapters.flat()) {
      const pages =
        read(path)
          .replaceAll("//! ", "")
          .replaceAll(/\n +/g, " ")
          .match(/^Tutorial:.*/gm) ?? [];
      const names = controlNames.filter((name) => pages.some((page) => page.includes(`${name} (`)));
      if (names.length > 0) await player.open(`level/${id}`);
      for (const name of names) {
        const button = player
          .at(".button")
          .filter({ hasText: new RegExp(`^${name.replace("'", "’")}$`) })
          .first();
        const isInSight = await button.locator("span").evaluate((label) => {
          const { x, y, width, height } = label.getBoundingClientRect();
          return width > 10 && document.elementFromPoint(x + width / 2, y + height / 2) === label;
        });
        assert.ok(isInSight, `${name} in ${id}`);
        named++;
      }
    }
    assert.ok(named >= 10);
  },
  { browser: phone },
);

scenario("the address holds the current thread", async (player) => {
  await player.open("level/2-multithreading");
  await player.press("Space", "Tab");
  await player.reload();
  assert.equal(await player.text(".thread.current h2"), "TWO");
  for (const [thread, name] of [
    ["7", "TWO"],
    ["-1", "ONE"],
    ["x", "ONE"],
  ]) {
    await player.open(`level/2-multithreading?thread=${thread}`);
    assert.equal(await player.text(".thread.current h2"), name);
  }
});

scenario("fast keys don't run past the move that leaves a thread stuck", async (player) => {
  await player.openText("Goal: stuck\nGLOBAL:\nint x;\nA:\nx = 1;\n;\n;\n;\nB:\nwhile (x == 1) ;\n");
  await player.burst("1", "1", "1", "1");
  assert.match(await player.text(".win"), /stuck.*moves 1 /i);
  assert.equal(await player.moves(), "0");
  await player.press("Backspace");
  assert.equal(await player.moves(), "");
});

scenario("at a dead end, the first hint says so", async (player) => {
  await player.open("level/2-multithreading");
  await player.press("1", "1", "1", "h");
  assert.match(await player.text(".hint-list li"), /No win is left/);
});
