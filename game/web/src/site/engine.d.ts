// The game's core as WebAssembly, which the site's build puts beside the worker.
export interface Engine {
  /** From a JSON request to a JSON response. */
  respond(request: string): string;
}

export default function createEngine(): Promise<Engine>;
