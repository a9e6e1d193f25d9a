// Declares a test with a host and a player of its own, so that none sees another's progress.
import assert from "node:assert/strict";
import { it } from "node:test";
import { borrowTab, returnTab } from "./browser.mjs";
import { isFullTier, siteFolder, startHost } from "./hosts.mjs";
import { Player } from "./player.mjs";

const timeout = 30 * 60_000;
const scenarios = [];

const isPickedByName = process.execArgv.some((option) => option.startsWith("--test-name-pattern"));

/** Every third, from the first; or all of them in the full tier. */
export const sampleOf = (items) => items.filter((_, index) => isFullTier || index % 3 === 0);

/** Takes the scenarios that were declared since the last call. The function that it gives makes tests of them. */
export function takeScenarios() {
  const taken = scenarios.splice(0);
  const sample = isPickedByName ? taken : sampleOf(taken);
  const skip = (each) => !sample.includes(each) && "it is in the full tier";
  return () => taken.forEach((each) => it(each.name, { timeout, skip: skip(each) }, each.run));
}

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
