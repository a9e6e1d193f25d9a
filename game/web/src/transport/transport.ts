// The seam between the page and the game's core, wherever that runs.
import type { Failure, Request, Response } from "../protocol";

export interface Transport {
  /** A request with a `signal` is a search: it must not hold up the others, and stops when the signal aborts. */
  send(request: Request, signal?: AbortSignal): Promise<Response | Failure>;
}

/** The core can't be reached at all. */
export class Unreachable extends Error {}
