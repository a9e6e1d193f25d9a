// Typed requests to the core. A failure is thrown.
import type { Api, Request, RequestType, Response } from "../protocol";
import type { Transport } from "./transport";

export class Client {
  constructor(
    private readonly transport: Transport,
    private readonly onNotice: (notice: string) => void,
  ) {}

  /** Pass a `signal` with every request that searches. Once it aborts, the promise can only reject. */
  async ask<T extends RequestType>(type: T, fields: Api[T]["request"], signal?: AbortSignal): Promise<Response<T>> {
    const response = await this.transport.send({ type, ...fields } as Request, signal);
    signal?.throwIfAborted();
    if ("error" in response) throw new Error(response.error.message);
    if (response.notice) this.onNotice(response.notice);
    return response;
  }
}

/** Runs one search at a time: a newer one cancels the older. */
export class LatestSearch {
  private controller = new AbortController();

  start(): AbortSignal {
    this.cancel();
    this.controller = new AbortController();
    return this.controller.signal;
  }

  cancel(): void {
    this.controller.abort();
  }
}

export const wasCancelled = (error: unknown): boolean => error instanceof DOMException && error.name === "AbortError";
