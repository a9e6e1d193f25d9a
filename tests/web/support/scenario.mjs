// Declares a test with a host and a player of its own, so that none sees another's progress.
import assert from "node:assert/strict";
import { it } from "node:test";
import { borrowTab, returnTab } from "./browser.mjs";
import { siteFolder, startHost } from "./hosts.mjs";
import { Player } from "./player.mjs";

const timeout = 30 * 60_000;
const scenarios = [];

/** Makes tests of the scenarios, in the suite that calls this. */
export const declareScenarios = () => scenarios.forEach(({ name, run }) => it(name, { timeout }, run));

/** `only` is "server" or "site". `host` makes the server's options, and `browser` is the context's. */
export function scenario(name, body, { only, host: hostOptions, browser } = {}) {
  if (only && only !== (siteFolder ? "site" : "server")) return;
  const run = async () => {
    const options = hostOptions?.() ?? {};
    const host = await startHost(options);
    const player = new Player(host, await borrowTab(browser));
    try {
      await body(player, options);
      assert.deepEqual(player.faults, []);
    } finally {
      await returnTab(player.page, host.url);
      await host.stop();
    }
  };
  scenarios.push({ name, run });
}
