// Runs a built engine under Node, for the site's build and its tests.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

/**
 * @param {string} folder holds engine.js and engine.wasm
 * @returns {Promise<(request: object, maxBytes?: number) => any>} from a request to its response
 */
export async function loadEngine(folder) {
  // Node would take a file named .js for CommonJS.
  const source = readFileSync(join(folder, "engine.js")).toString("base64");
  const { default: createEngine } = await import(`data:text/javascript;base64,${source}`);
  const binary = join(folder, "engine.wasm");
  const engine = await createEngine({ wasmBinary: readFileSync(binary), locateFile: () => pathToFileURL(binary).href });
  return (request, maxBytes) => JSON.parse(engine.respond(JSON.stringify(request), maxBytes));
}
