// The one Chromium that all tests share: the one that CHROMIUM names, or else the one on the PATH.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "./packages.mjs";

function findChromium() {
  const names = process.env.PATH.split(delimiter).flatMap((folder) => [
    join(folder, "chromium"),
    join(folder, "chromium-browser"),
  ]);
  const path = process.env.CHROMIUM ?? names.find(existsSync);
  if (!path) throw new Error("The browser tests need chromium on the PATH, or its path in CHROMIUM.");
  return path;
}

const patienceMs = 60_000;
const laptop = { width: 1280, height: 720 };
export const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const args = ["--disable-gpu", "--disable-software-rasterizer", "--disable-quic"];

let browser = null;
/** A tab for each kind of device. Opening one costs far more than a test does, so tests take turns in them. */
const tabs = new Map();

export async function borrowTab(device = {}) {
  browser ??= await chromium.launch({ executablePath: findChromium(), args });
  const kind = JSON.stringify(device);
  if (!tabs.has(kind)) {
    const context = await browser.newContext({ viewport: laptop, reducedMotion: "reduce", ...device });
    context.setDefaultTimeout(patienceMs);
    tabs.set(kind, await context.newPage());
  }
  const tab = tabs.get(kind);
  await tab.setViewportSize(device.viewport ?? laptop);
  await tab.mouse.move(0, 0);
  return tab;
}

/** Leaves nothing for a later test, even one whose server gets the same port. */
export async function returnTab(tab, url) {
  await Promise.all(
    tab
      .context()
      .pages()
      .map((other) => other !== tab && other.close()),
  );
  await tab.goto("about:blank");
  const session = await tab.context().newCDPSession(tab);
  await session.send("Storage.clearDataForOrigin", { origin: new URL(url).origin, storageTypes: "all" });
  await session.detach();
}

export const closeBrowser = async () => browser?.close();
