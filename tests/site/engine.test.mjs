// The site's WebAssembly engine, against the native program. run.sh builds it and runs this.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { loadEngine } from "../../game/wasm/load-engine.mjs";
import { isFullTier, newFolder, program, siteFolder, sourceFolder, startServer } from "../web/support/hosts.mjs";
import { enormous } from "../web/support/levels.mjs";

const ask = await loadEngine(siteFolder);
const sample = (items) => items.filter((_, index) => isFullTier || index % 4 === 0);

async function withNative(body) {
  const server = await startServer();
  const post = { method: "POST", headers: { "Content-Type": "application/json" } };
  try {
    await body(async (request) => (await fetch(`${server.url}api`, { ...post, body: JSON.stringify(request) })).json());
  } finally {
    await server.stop();
  }
}

test("WebAssembly and native give shipped levels the same verdict and trace", () =>
  withNative(async (askNative) => {
    const { levels } = JSON.parse(execFileSync(program, ["levels", "--json"]));
    const essentials = ({ verdict, win, moves }) => ({ verdict, win, moves });
    for (const { path } of sample(levels)) {
      const request = { type: "workshop", text: readFileSync(join(sourceFolder, "levels", path), "utf8") };
      const native = await askNative(request);
      assert.match(native.verdict, /winnable|safe|unknown/, path);
      assert.deepEqual(essentials(ask(request)), essentials(native), path);
    }
  }));

test("they give the same hints for puzzles, and the same match for a seed", () =>
  withNative(async (askNative) => {
    const requests = [
      ...ask({ type: "ctf-menu" }).puzzles.map(({ id }) => ({ type: "ctf-hint", puzzle: id, picks: [], depth: 9 })),
      { type: "ctf-watch", board: "meadow", red: "fair", blue: "sequential", quantum: 4, seed: 7 },
    ];
    for (const request of requests) assert.deepEqual(ask(request), await askNative(request));
  }));

test("they generate the same puzzles", () => {
  for (let number = 1; number <= (isFullTier ? 100 : 16); number += isFullTier ? 1 : 3) {
    const id = `endless-${number}`;
    const difficulty = String(Math.min(5, Math.ceil(number / 3)));
    const native = execFileSync(program, ["generate", "--seed", id, "--difficulty", difficulty], { encoding: "utf8" });
    assert.equal(ask({ type: "source", level: { id } }).text, native);
  }
});

test("a search that runs out of memory is unknown, and the engine plays on", () => {
  const report = ask({ type: "workshop", text: enormous }, 4 * 2 ** 20);
  assert.equal(report.verdict, "unknown");
  assert.match(report.text, /memory/);
  assert.equal(ask({ type: "workshop", text: "A:\nfailure;\n" }).verdict, "winnable");
});

test("a teacher's levels come first, and nothing else of their folder is published", () => {
  const [{ title, levels }] = ask({ type: "menu" }).chapters;
  assert.deepEqual([title, ...levels.map((level) => level.title)], ["levels", "Homework: café"]);
  assert.equal(ask({ type: "position", level: { id: levels[0].id }, moves: ["0", "0"] }).outcome, "won");
  assert.ok(!readFileSync(join(siteFolder, "engine.wasm")).includes("marking-scheme"));
});

test("WebAssembly finds the bug in a C# program, and proves its fix", () => {
  const verdictOf = (name) => {
    const text = readFileSync(join(sourceFolder, "tests/cases/programs/bugs", name), "utf8");
    const { verdict, win } = ask({ type: "program", files: [{ name, text }] });
    return [verdict, win];
  };
  assert.deepEqual(verdictOf("result-deadlock.cs"), ["winnable", "deadlock"]);
  assert.deepEqual(verdictOf("treiber-stack.fixed.cs"), ["safe", null]);
});

test(
  "the build says so when micromamba is missing",
  { skip: spawnSync("which", ["micromamba"], { env: { PATH: "/usr/bin:/bin" } }).status === 0 },
  () => {
    const env = { PATH: "/usr/bin:/bin", INTERLEAVE_SITE_TOOLS: newFolder(), INTERLEAVE_SITE_BUILD: newFolder() };
    const { status, stderr } = spawnSync(join(sourceFolder, "tools/build-site.sh"), [newFolder()], {
      env,
      encoding: "utf8",
    });
    assert.equal(status, 2);
    assert.match(stderr, /micromamba is not on the PATH/);
  },
);
