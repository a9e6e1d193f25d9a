// C# programs on the board and in the Workshop.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { phone } from "./support/browser.mjs";
import { newFolder, program } from "./support/hosts.mjs";
import { advanceTo, beforeTheWrites, beforeTheStaleRead, bugPath, lostNode, readBug } from "./support/programs.mjs";
import { scenario } from "./support/scenario.mjs";

/** By their labels, as [left, top, right, bottom] within the picture. */
const boxes = (player) =>
  player.at(".box").evaluateAll((all) => {
    const edges = ({ offsetLeft: x, offsetTop: y, offsetWidth, offsetHeight }) => [
      x,
      y,
      x + offsetWidth,
      y + offsetHeight,
    ];
    return Object.fromEntries(all.map((box) => [box.querySelector("h3").textContent, edges(box)]));
  });

const overlap = ([left, top, right, bottom], other) =>
  left < other[2] && other[0] < right && top < other[3] && other[1] < bottom;

scenario("a student pastes a program into the Workshop, watches the bug, fixes it and gets a proof", async (player) => {
  const text = readBug("result-deadlock.cs");
  await player.page.emulateMedia({ reducedMotion: "no-preference" });
  try {
    await player.open("workshop");
    await player.write(text);
    assert.match(await player.text(".report"), /It has a bug.*deadlock/i);
    assert.equal(await player.text(".cm-line .token-keyword"), "using");
    await player.click("Watch the bug");
    await player.control("Pause the replay").waitFor();
    await player.finds(".task", /LoadAsync.*await Task.Delay/);
    await player.finds(".win h2", /deadlock/i);
    assert.match(await player.text(".thread.blocked .line.active"), /LoadAsync\(\).Result/);
  } finally {
    await player.page.emulateMedia({ reducedMotion: "reduce" });
  }
  await player.click("Edit");
  await player.write(text.replace("Delay(10)", "Delay(10).ConfigureAwait(false)"));
  assert.match(await player.text(".report"), /Proved safe.*states \d+/i);
});

scenario("a column appears with its thread, shows its calls, and folds away", async (player) => {
  await player.openText(lostNode);
  assert.equal(await player.at(".thread").count(), 1);
  await advanceTo(player, 1, "left.Join");
  assert.equal(await player.at(".thread").count(), 3);
  await advanceTo(player, 2, "top = node");
  assert.match(await player.text(".current .call-stack"), /lambda.*Program.Push/);
  assert.doesNotMatch(await player.text(".current .source"), /left/);
  await advanceTo(player, 2);
  assert.equal(await player.text(".current h2"), "right");
  await player.press("Tab", "Tab");
  assert.equal(await player.text(".current h2"), "right");
  await player.press("Backspace");
  assert.equal(await player.sees(".folded"), false);
});

scenario("boxes keep their places, an arrow leads to its box, and garbage fades", async (player) => {
  await player.openText(lostNode);
  const seen = {};
  for (const key of ["1", "2", "3", "3"]) {
    await player.press(key);
    const now = Object.entries(await boxes(player));
    for (const [label, edges] of now) {
      assert.deepEqual(edges.slice(0, 2), (seen[label] ??= edges.slice(0, 2)), label);
      assert.equal(now.filter(([, other]) => overlap(edges, other)).length, 1, label);
    }
  }
  const topOf = () => player.text(".box-root .box-field b");
  const lost = await topOf();
  assert.equal(await player.sees(".box.garbage"), false);
  await player.press("2");
  assert.equal(await player.text(".box.garbage h3"), lost);
  const [left, top, right] = (await boxes(player))[await topOf()];
  const tip = await player.at(".heap-arrow.changed .shaft").evaluate((path) => {
    const { x, y } = path.getPointAtLength(path.getTotalLength());
    return { x, y };
  });
  assert.ok([left, right].some((side) => Math.abs(side - tip.x) < 2) && tip.y > top && tip.y < top + 22);
  await player.press("1");
  assert.ok(!(lost in (await boxes(player))));
});

scenario(
  "on a phone, a stale read of a field is picked from its history by touch",
  async (player) => {
    await beforeTheStaleRead(player);
    const writes = player.at(".writes").filter({ hasText: ".Letter" });
    assert.match(await writes.innerText(), /0[^]*42\s+newest/);
    await writes.getByRole("button").tap();
    await player.settle();
    await player.pressUntil("1", ".win");
    assert.match(await player.text(".why"), /Letter/);
  },
  { browser: phone },
);

scenario("a program has hints, a Map and Repair", async (player) => {
  await beforeTheWrites(player);
  await player.press("g");
  await player.at(".state.here").waitFor();
  await player.press("g");
  await player.pressUntil("h", ".hint-move");
  await player.pressUntil("Enter", ".win");
  await player.click("Repair it");
  await player.press("Control+Enter");
  assert.equal(await player.text(".verdict h2"), "The solver broke it");
  await player.click("Skip to the end");
  assert.ok(await player.sees(".attack .box"));
  await player.write(
    lostNode
      .replace("node.Next = top;\n        top = node;", "lock (gate) { node.Next = top; top = node; }")
      .replace("static Node top", "static readonly object gate = new object();\n    static Node top"),
  );
  await player.press("Control+Enter");
  assert.equal(await player.text(".verdict h2"), "Proved safe");
});

scenario("a .cs file opens however it was saved, shows its errors in place, and is saved as .cs", async (player) => {
  await player.open("workshop");
  await player.upload("Open a file", "STACK.CS", `\uFEFF${lostNode.replaceAll("    ", "\t").replaceAll("\n", "\r\n")}`);
  await player.finds("h1", "STACK.CS");
  await player.finds(".verdict", "It has a bug");
  assert.equal((await player.download(() => player.click("Save"))).name, "STACK.CS");
  await player.write(lostNode.replace("top = node", "top = nod"));
  assert.match(await player.text(".report"), /doesn’t compile.*line 19/);
  assert.equal(await player.text(".cm-lintRange-error"), "nod");
  await player.click("New");
  await player.write(lostNode);
  assert.deepEqual(await player.download(() => player.click("Save")), { name: "Program.cs", text: lostNode });
  await player.click("New C#");
  await player.finds(".verdict", "It has a bug");
});

scenario("of a file of tests, the one that is picked is checked and played", async (player) => {
  const tests = `using Xunit;
public class Sums
{
    [Fact] public void Right() { Assert.Equal(2, 1 + 1); }
    [Fact] public void Wrong() { Assert.Equal(3, 1 + 1); }
}`;
  await player.openText(tests, "workshop");
  await player.finds(".verdict", "Proved safe");
  await player.at(".report select").selectOption({ index: 2 });
  await player.finds(".verdict", "It has a bug");
  await player.click("Watch the bug");
  await player.reload();
  assert.match(await player.text(".win"), /Equal/);
  await player.click("Edit");
  assert.match(await player.at(".report select").inputValue(), /Wrong/);
});

scenario("a program's text stays text", async (player) => {
  const markup = "<img src=x onerror=alert(1)>";
  await player.openText(lostNode.replace("public int Value;", `public int Value; public string Note = "${markup}";`));
  await advanceTo(player, 1, "left.Join");
  assert.match(await player.text(".heap"), /<img src=x/);
  assert.equal(await player.sees("main img"), false);
});

function withTrace() {
  const [file, trace] = [bugPath("bank-transfer.cs"), join(newFolder(), "trace.json")];
  writeFileSync(trace, spawnSync(program, ["solve", file, "--json"]).stdout);
  return { args: [file, "--trace", trace] };
}

scenario(
  "a trace opens at its end, and its history goes back",
  async (player) => {
    await player.page.goto(player.host.url);
    await player.finds(".win h2", /deadlock/i);
    await player.click(player.at(".history .move").first());
    assert.equal(await player.sees(".win"), false);
    assert.equal((await player.moves()).split(".").length, 1);
  },
  { only: "server", host: withTrace },
);
