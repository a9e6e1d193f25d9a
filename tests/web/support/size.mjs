// What a first visit downloads, up to playing level 1.
import { readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { siteFolder } from "./hosts.mjs";

export async function firstLoad(player) {
  await player.open();
  await player.open("level/1-advancing");
  const fetched = await player.page.evaluate(async () => {
    await document.fonts.ready;
    return performance
      .getEntriesByType("resource")
      .map(({ name }) => name)
      .filter((url) => !url.endsWith("/api"));
  });
  // The site fetches all of its files at once, to work offline.
  const paths = siteFolder ? readdirSync(siteFolder) : ["", ...fetched];
  const read = async (path) => Buffer.from(await (await fetch(new URL(path, player.host.url))).arrayBuffer());
  const files = await Promise.all(paths.map(read));
  return { files, bytes: files.reduce((sum, file) => sum + gzipSync(file).length, 0) };
}
