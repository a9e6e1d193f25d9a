// What a visitor downloads. run.sh builds the plain site and runs this.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { siteFolder } from "../web/support/hosts.mjs";

test("the whole site is under 1.5 MB, compressed", () => {
  const sizes = readdirSync(siteFolder).map((name) => gzipSync(readFileSync(join(siteFolder, name))).length);
  assert.ok(sizes.reduce((sum, size) => sum + size) < 1_500_000, String(sizes));
});
