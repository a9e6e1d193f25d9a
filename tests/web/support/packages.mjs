// The page's own node_modules also holds what the tests need.
import { createRequire } from "node:module";

export const require = createRequire(new URL("../../../game/web/", import.meta.url));

export const { chromium } = require("playwright-core");
export const axeSource = require("axe-core").source;
