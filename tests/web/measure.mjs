// The page's figures for the benchmark, as JSON: `node tests/web/measure.mjs [LEVELS]`. Times are taken in the page.
import { borrowTab, closeBrowser } from "./support/browser.mjs";
import { startHost } from "./support/hosts.mjs";
import { chapters } from "./support/levels.mjs";
import { Player } from "./support/player.mjs";
import { firstLoad } from "./support/size.mjs";

/** Seconds from the key until the screen has been busy and is no longer. */
async function timeKey(player, key) {
  await player.page.evaluate(() => {
    window.timing = new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error(`the key had no effect at ${location.hash}`)), 10_000);
      const main = document.querySelector("main");
      const observe = ({ timeStamp }) => {
        const done = () => main.ariaBusy === "false" && resolve((performance.now() - timeStamp) / 1000);
        new MutationObserver(done).observe(main, { attributeFilter: ["aria-busy"] });
      };
      addEventListener("keydown", observe, { once: true, capture: true });
    });
  });
  await player.page.keyboard.press(key);
  return player.page.evaluate(() => window.timing);
}

async function slowestHint(player, id) {
  await player.open(`level/${id}`);
  const times = [];
  do times.push(await timeKey(player, "h"));
  while (await player.sees(".hints > .button"));
  return Math.max(...times);
}

async function verdictTime(player, id) {
  // By way of the menu, so that the editor which is waited for is the new one.
  await player.open();
  await player.open(`workshop?from=${id}`);
  await player.page.waitForSelector(".cm-content:focus");
  await player.settle();
  await player.press("Control+End");
  return timeKey(player, "Space");
}

const levels = chapters.flat().slice(0, process.argv[2]);
const host = await startHost();
try {
  const player = new Player(host, await borrowTab());
  const figures = { bytes: (await firstLoad(player)).bytes, hints: {}, verdicts: {} };
  for (const { id } of levels) figures.hints[id] = await slowestHint(player, id);
  for (const { id } of levels) figures.verdicts[id] = await verdictTime(player, id);
  console.log(JSON.stringify(figures));
} finally {
  await closeBrowser();
  await host.stop();
}
