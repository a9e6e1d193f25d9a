// One worker with the core in it. It takes tasks in turn, and is replaced when one must be stopped.
import type { Failure, Request, Response } from "../protocol";

/** A cancelled search that ends by itself this soon saves starting a new worker. */
const graceMs = 100;

export class EngineWorker {
  /** The stored progress that this worker's core has already merged. */
  knownProgress: string | null = null;
  private worker: Worker | null = null;
  private queue: Promise<unknown> = Promise.resolve();
  private interrupt: ((reason: unknown) => void) | null = null;

  /** Runs `task` once the earlier ones are over. Only a task may `call`. */
  run<T>(task: () => Promise<T>, signal?: AbortSignal): Promise<T> {
    const result = this.queue.then(async () => {
      signal?.throwIfAborted();
      let timer = 0;
      const stopSoon = (): void => void (timer = setTimeout(() => this.discard(signal?.reason), graceMs));
      signal?.addEventListener("abort", stopSoon);
      try {
        return await task();
      } finally {
        signal?.removeEventListener("abort", stopSoon);
        clearTimeout(timer);
      }
    });
    this.queue = result.catch(() => undefined);
    return result;
  }

  call(request: Request): Promise<Response | Failure> {
    const worker = (this.worker ??= new Worker("worker.js", { type: "module" }));
    return new Promise((resolve, reject) => {
      this.interrupt = reject;
      worker.onmessage = (event: MessageEvent<string>): void => resolve(JSON.parse(event.data) as Response | Failure);
      worker.onerror = (event): void => {
        event.preventDefault();
        this.discard(new Error(`The game’s engine stopped: ${event.message || "it could not be loaded"}.`));
      };
      worker.postMessage(JSON.stringify(request));
    });
  }

  private discard(reason: unknown): void {
    this.worker?.terminate();
    this.worker = null;
    this.knownProgress = null;
    this.interrupt?.(reason);
  }
}
