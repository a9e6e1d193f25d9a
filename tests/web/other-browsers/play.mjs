// Plays a level, saves a file and reloads, in the browsers that Playwright can't drive. run.sh sets them up.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { newFolder, startHost } from "../support/hosts.mjs";
import { require } from "../support/packages.mjs";

const { Builder, By, Key, until } = require("selenium-webdriver");
const { DriverService } = require("selenium-webdriver/remote");
const { findFreePort } = require("selenium-webdriver/net/portprober");

const patienceMs = 60_000;
const pathOf = (program) => spawnSync("which", [program], { encoding: "utf8" }).stdout.trim();

const browsers = {
  Firefox: {
    driver: "geckodriver",
    capabilities: (downloads) => ({
      browserName: "firefox",
      "moz:firefoxOptions": {
        binary: pathOf("firefox-esr"),
        prefs: { "browser.download.folderList": 2, "browser.download.dir": downloads },
      },
    }),
  },
  WebKitGTK: {
    driver: "WebKitWebDriver",
    capabilities: (downloads) => ({
      browserName: "webkit_window",
      "webkitgtk:browserOptions": {
        binary: fileURLToPath(new URL("webkit_window.py", import.meta.url)),
        args: [downloads],
      },
    }),
  },
};

async function play(browser, url, downloads) {
  const textOf = (selector) => browser.executeScript((it) => document.querySelector(it)?.textContent ?? "", selector);
  const finds = (selector, text) =>
    browser.wait(async () => text.test(await textOf(selector)), patienceMs, `${selector} never had ${text}`);
  const click = async (selector) => (await browser.wait(until.elementLocated(By.css(selector)), patienceMs)).click();
  const press = (...keys) =>
    browser
      .actions()
      .sendKeys(...keys)
      .perform();

  await browser.get(url);
  await click('a[href="#/level/2-multithreading"]');
  await click('[aria-label="Advance ONE"]');
  await press(Key.TAB, Key.SPACE);
  await finds(".history h2", /2 moves/);
  await browser.navigate().refresh();
  await finds(".thread.current h2", /TWO/);
  await press("1", "2");
  await finds(".win .figures", /Moves4Par4Hintsnone/);
  await press("l");
  await finds(".level-tile.won", /4 moves · at par/);

  await press("w");
  await finds(".verdict", /Winnable/);
  await press("Par: 5", Key.RETURN);
  await finds(".cm-content", /^Par: 5Title/);
  await click('[aria-keyshortcuts="Control+S"]');
  const saved = join(downloads, "my-first-level.level");
  await browser.wait(() => existsSync(saved) && readFileSync(saved).length > 0, patienceMs, "nothing was saved");
  assert.match(readFileSync(saved, "utf8"), /^Par: 5\nTitle: My First Level\n.*counter == 2\);\n$/s);
  await browser.navigate().refresh();
  await finds(".cm-content", /^Par: 5Title/);
}

for (const [name, { driver, capabilities }] of Object.entries(browsers)) {
  const skip = !pathOf(driver) && `${driver} is not on the PATH`;
  test(`${name} plays a level, saves a file and reloads`, { skip }, async () => {
    const [downloads, port, host] = [newFolder(), await findFreePort("127.0.0.1"), await startHost()];
    const service = new DriverService(pathOf(driver), {
      hostname: "127.0.0.1",
      port,
      args: ["--host=127.0.0.1", `--port=${port}`],
      env: { ...process.env, HOME: newFolder() },
    });
    try {
      const builder = new Builder().usingServer(await service.start()).withCapabilities(capabilities(downloads));
      const browser = await builder.build();
      await play(browser, host.url, downloads).finally(() => browser.quit());
    } finally {
      await service.kill();
      await host.stop();
    }
  });
}
