// `node check-levels.mjs ENGINE` prints the error of each built-in level that can't be played, and fails if any.
import { loadEngine } from "./load-engine.mjs";

const ask = await loadEngine(process.argv[2]);
const { chapters, error } = ask({ type: "menu" });
const errors = error ? [error.message] : chapters.flatMap(({ levels }) => levels.flatMap((level) => level.error ?? []));
for (const message of errors) console.error(message);
process.exitCode = errors.length > 0 ? 1 : 0;
