// Bundles the page. `node build.mjs OUT` makes the one that `interleave play` serves;
// `node build.mjs OUT ENGINE` makes the static site, with the WebAssembly engine from the folder ENGINE.
import { createHash } from "node:crypto";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const here = fileURLToPath(new URL(".", import.meta.url));
const [out, engine] = process.argv.slice(2).map((path) => resolve(path));
const licencesFile = "licenses.txt";

const bundle = (options) =>
  build({
    absWorkingDir: here,
    outdir: out,
    bundle: true,
    minify: true,
    target: "es2022",
    logLevel: "warning",
    ...options,
  });

function emptyOutput() {
  if (existsSync(out) && readdirSync(out).length > 0 && !existsSync(join(out, licencesFile))) {
    fail(`${out} holds files that are not an earlier build of the page. Name an empty folder.`);
  }
  rmSync(out, { recursive: true, force: true });
}

function fail(message) {
  console.error(message);
  process.exit(2);
}

function licencesOf(inputs) {
  const packages = new Set(inputs.map((path) => /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1]).filter(Boolean));
  const licence = (name) => {
    const folder = join(here, "node_modules", name);
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    return `${name}\n\n${readFileSync(join(folder, file), "utf8")}`;
  };
  return [...packages].sort().map(licence).join("\n\n");
}

async function addSite() {
  for (const file of ["engine.js", "engine.wasm"]) cpSync(join(engine, file), join(out, file));
  await bundle({ entryPoints: ["src/site/worker.ts"], format: "esm", external: ["./engine.js"] });
  const files = readdirSync(out).sort();
  const version = files.reduce((hash, file) => hash.update(readFileSync(join(out, file))), createHash("sha256"));
  await bundle({
    entryPoints: ["src/site/offline.ts"],
    define: { SITE_FILES: JSON.stringify(files), SITE_VERSION: JSON.stringify(version.digest("hex")) },
  });
}

if (!out) fail("usage: node build.mjs OUT [ENGINE]");
emptyOutput();
const { metafile } = await bundle({
  entryPoints: { main: "src/main.tsx" },
  format: "esm",
  splitting: true,
  metafile: true,
  loader: { ".woff2": "file" },
  define: { STATIC_SITE: String(Boolean(engine)) },
});
writeFileSync(join(out, licencesFile), licencesOf(Object.keys(metafile.inputs)));
cpSync(join(here, "public"), out, { recursive: true });
if (engine) await addSite();
