// The worker that runs the WebAssembly core: one JSON string in, one out.
import createEngine from "./engine.js";

const engine = createEngine();

self.onmessage = (event: MessageEvent<string>): void => {
  engine.then((core) => self.postMessage(core.respond(event.data))).catch(reportError);
};
