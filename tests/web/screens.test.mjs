// Every screen is accessible and fits a phone, and the first page is small.
import assert from "node:assert/strict";
import { siteFolder } from "./support/hosts.mjs";
import { sampleOf, scenario } from "./support/scenario.mjs";
import { screens } from "./support/screens.mjs";
import { firstLoad } from "./support/size.mjs";

scenario("axe finds no violation on any screen, light or dark, and none is wider than a phone", async (player) => {
  for (const [name, show] of sampleOf(Object.entries(screens))) {
    await player.page.setViewportSize({ width: 1280, height: 720 });
    await show(player);
    await player.audit();
    await player.page.setViewportSize({ width: 390, height: 844 });
    await player.page
      .waitForFunction(() => document.documentElement.scrollWidth <= 390)
      .catch(() => assert.fail(`${name} is too wide`));
  }
});

scenario("five threads stand side by side on a laptop", async (player) => {
  await screens.five(player);
  const boxes = await Promise.all((await player.at(".thread").all()).map((thread) => thread.boundingBox()));
  assert.deepEqual(
    boxes.map(({ y, height }) => y === boxes[0].y && y + height <= 720),
    Array(5).fill(true),
  );
});

scenario("the first page is small, and the editor and the Map are no part of it", async (player) => {
  const { files, bytes } = await firstLoad(player);
  assert.ok(bytes < (siteFolder ? 2_000_000 : 300_000), `${bytes} bytes`);
  if (!siteFolder) assert.ok(!files.some((file) => file.includes("cm-announced") || file.includes("tight-tree")));
});
