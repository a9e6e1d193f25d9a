// The Map.
import assert from "node:assert/strict";
import { lostUpdate } from "./support/levels.mjs";
import { scenario } from "./support/scenario.mjs";

scenario("the Map moves the player, by mouse and by keyboard, and counts as a hint", async (player) => {
  await player.openText(lostUpdate);
  await player.press("g");
  await player.at(".state.here").waitFor();
  await player.press("ArrowDown", "Enter");
  assert.match(await player.moves(), /^[01]$/);
  await player.click(player.at(".state.dead").first());
  assert.ok(await player.sees(".state.dead.here"));
  const view = () => player.at(".map-view > svg > g").getAttribute("transform");
  const before = await view();
  await player.press("+");
  assert.notEqual(await view(), before);
  await player.click("Fit", player.at(".state.win").first());
  assert.match(await player.text("section.win .figures"), /hints used/i);
});

scenario("the Map of a large level shows the part around the player", async (player) => {
  await player.open("level/5-peterson-extended?moves=0.1.2.0.1.2&map=1");
  await player.at(".state.here").waitFor();
  assert.ok(await player.sees(".state .more"));
});

scenario("a small Map keeps its layout and its view when a state is picked", async (player) => {
  const places = () =>
    player.at(".map-view g[transform]").evaluateAll((all) => all.map((g) => g.getAttribute("transform")));
  await player.open("level/2-multithreading?map=1");
  await player.at(".state.here").waitFor();
  await player.click("Zoom out");
  const before = await places();
  for (const index of [2, 5, 1]) {
    await player.click(player.at(".state.alive, .state.dead").nth(index));
    assert.deepEqual(await places(), before);
  }
});

scenario("the Map of many threads fills its view, with no state on another", async (player) => {
  for (const id of ["dining-philosophers", "crossing-transfers"]) {
    await player.open(`level/${id}?map=1`);
    await player.at(".state.here").waitFor();
    const boxes = await player
      .at(".state .shape")
      .evaluateAll((all) => all.map((g) => g.getBoundingClientRect().toJSON()));
    const view = await player.at(".map-view").boundingBox();
    const height = Math.max(...boxes.map(({ bottom }) => bottom)) - Math.min(...boxes.map(({ top }) => top));
    assert.ok(height > 0.6 * view.height, `${id}: ${height} of ${view.height}`);
    const overlaps = (a, b) => a !== b && Math.hypot(a.x - b.x, a.y - b.y) < Math.min(a.width, b.width);
    assert.ok(!boxes.some((a) => boxes.some((b) => overlaps(a, b))), id);
  }
});

scenario("under starvation the Map shows the loop, and its distance is that of a real win", async (player) => {
  await player.open("level/taking-turns?map=1");
  await player.at(".state.here").waitFor();
  assert.ok(await player.sees(".state .loop-ring"));
  assert.ok(await player.sees(".edge.looping"));
  const distance = await player.at(".state.here text").textContent();
  await player.click("Go round the loop");
  assert.match(await player.text("section.win"), new RegExp(`Starvation.*moves ${distance} `, "i"));
});
