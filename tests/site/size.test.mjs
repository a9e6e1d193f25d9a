// What a visitor downloads. run.sh builds the site and runs this.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { siteFolder } from "../web/support/hosts.mjs";

test("the whole site is under 2 MB, compressed", () => {
  const sizes = readdirSync(siteFolder).map((name) => gzipSync(readFileSync(join(siteFolder, name))).length);
  assert.ok(sizes.reduce((sum, size) => sum + size) < 2_000_000, String(sizes));
});
