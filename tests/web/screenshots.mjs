// Takes pictures of the game: `node tests/web/screenshots.mjs FOLDER [light|dark] [WIDTH...] [SCREEN...]`.
import { join } from "node:path";
import { borrowTab, closeBrowser } from "./support/browser.mjs";
import { startHost } from "./support/hosts.mjs";
import { Player } from "./support/player.mjs";
import { screens } from "./support/screens.mjs";

const heights = { 390: 844, 1280: 720, 2560: 1440 };
const [folder, ...wanted] = process.argv.slice(2);
const among = (names) =>
  names.some((name) => wanted.includes(name)) ? names.filter((name) => wanted.includes(name)) : names;

const host = await startHost();
const player = new Player(host, await borrowTab());
try {
  for (const name of among(Object.keys(screens))) {
    await screens[name](player);
    for (const width of among(Object.keys(heights))) {
      await player.page.setViewportSize({ width: Number(width), height: heights[width] });
      for (const colorScheme of among(["light", "dark"])) {
        await player.page.emulateMedia({ colorScheme });
        await player.page.screenshot({ path: join(folder, `${name}-${width}-${colorScheme}.png`) });
      }
    }
  }
} finally {
  await closeBrowser();
  await host.stop();
}
