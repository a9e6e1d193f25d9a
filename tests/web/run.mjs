// Runs every *.test.mjs here in one browser: `node --test-name-pattern=WORDS tests/web/run.mjs` runs some.
// INTERLEAVE names the program. With INTERLEAVE_SITE naming a built static site, the tests run against that.
import { readdirSync } from "node:fs";
import { after, describe } from "node:test";
import { closeBrowser } from "./support/browser.mjs";
import { declareScenarios } from "./support/scenario.mjs";

const here = new URL(".", import.meta.url);
for (const file of readdirSync(here).filter((name) => name.endsWith(".test.mjs"))) await import(new URL(file, here));

describe("the page", () => {
  after(closeBrowser);
  declareScenarios();
});
