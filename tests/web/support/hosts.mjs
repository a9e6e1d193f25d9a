// Starts what serves the page: `interleave play`, or a plain file server for the static site.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const sourceFolder = fileURLToPath(new URL("../../../", import.meta.url));
export const program = process.env.INTERLEAVE ?? join(sourceFolder, "build/interleave");
export const siteFolder = process.env.INTERLEAVE_SITE;
export const isFullTier = process.env.INTERLEAVE_TIER === "full";

const scratch = mkdtempSync(join(tmpdir(), "interleave-web-"));
const children = new Set();
process.on("exit", () => {
  children.forEach((child) => child.kill());
  rmSync(scratch, { recursive: true, force: true });
});

export const newFolder = () => mkdtempSync(join(scratch, "folder-"));

async function start(command, args, options) {
  const child = spawn(command, args, { stdio: ["ignore", "pipe", "ignore"], ...options });
  children.add(child);
  const exited = once(child, "exit").then(([code]) => code);
  const [firstLine] = await Promise.race([
    once(createInterface(child.stdout), "line"),
    exited.then((code) => Promise.reject(new Error(`${command} ${args.join(" ")} ended with ${code}`))),
  ]);
  const stop = () => {
    child.kill();
    return exited;
  };
  return { url: /http:\/\/[\w.:]+/.exec(firstLine)[0] + "/", exited, stop };
}

export async function startServer({ dataHome = newFolder(), port = 0, args = [] } = {}) {
  const env = { ...process.env, XDG_DATA_HOME: dataHome };
  return { ...(await start(program, ["play", "--no-open", "--port", String(port), ...args], { env })), dataHome };
}

/** Serves the site from a sub-path, with no special headers. Some hosts also redirect index.html to its folder. */
export async function startSite({ redirects = false } = {}) {
  const root = newFolder();
  mkdirSync(join(root, "courses"));
  symlinkSync(resolve(siteFolder), join(root, "courses/threads"));
  const script = join(sourceFolder, "tests/web/support/static_host.py");
  const server = await start("python3", ["-u", script, ...(redirects ? ["--redirect"] : [])], { cwd: root });
  return { ...server, url: `${server.url}courses/threads/` };
}

export const startHost = (options) => (siteFolder ? startSite(options) : startServer(options));
