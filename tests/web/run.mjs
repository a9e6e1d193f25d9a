// Runs a sample of each *.test.mjs here in one browser, and all with INTERLEAVE_TIER=full.
// `node --test-name-pattern=WORDS tests/web/run.mjs` runs those that match.
// INTERLEAVE names the program. With INTERLEAVE_SITE naming a built static site, the tests run against that.
import { readdirSync } from "node:fs";
import { after, describe } from "node:test";
import { closeBrowser } from "./support/browser.mjs";
import { takeScenarios } from "./support/scenario.mjs";

const here = new URL(".", import.meta.url);
const files = [];
for (const file of readdirSync(here).filter((name) => name.endsWith(".test.mjs"))) {
  await import(new URL(file, here));
  files.push(takeScenarios());
}

describe("the page", () => {
  after(closeBrowser);
  files.forEach((declare) => declare());
});
