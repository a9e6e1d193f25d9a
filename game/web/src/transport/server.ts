// Reaches the core in `interleave play`'s local server.
import type { Failure, Request, Response } from "../protocol";
import { type Transport, Unreachable } from "./transport";

async function post(request: Request, options: RequestInit = {}): Promise<Response | Failure> {
  const headers = { "Content-Type": "application/json" };
  const lost = (): never => {
    options.signal?.throwIfAborted();
    throw new Unreachable(
      "The game’s server has stopped. Start it again with “interleave play”: the address keeps your position.",
    );
  };
  const reply = await fetch("api", { method: "POST", headers, body: JSON.stringify(request), ...options }).catch(lost);
  if (reply.headers.get("Content-Type")?.includes("json"))
    return (await reply.json().catch(lost)) as Response | Failure;
  return { error: { kind: "bad-request", message: `The server refused the request: ${reply.statusText}.` } };
}

export class ServerTransport implements Transport {
  async send(request: Request, signal?: AbortSignal): Promise<Response | Failure> {
    if (!signal) return post(request);
    const job = crypto.randomUUID();
    // If the server is gone, so is the job.
    const cancel = (): void => void post({ type: "cancel", job }, { keepalive: true }).catch(() => undefined);
    signal.addEventListener("abort", cancel);
    addEventListener("pagehide", cancel);
    try {
      return await post({ ...request, job }, { signal });
    } finally {
      signal.removeEventListener("abort", cancel);
      removeEventListener("pagehide", cancel);
    }
  }
}
