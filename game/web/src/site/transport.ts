// Reaches the core in workers, and keeps the progress in the browser.
import type { Failure, Request, Response } from "../protocol";
import type { Transport } from "../transport/transport";
import { readStored, writeStored } from "../ui/storage";
import { EngineWorker } from "./engine-worker";

const progressKey = "progress";
const refusal = "This browser won’t store your progress.";

export class WorkerTransport implements Transport {
  private readonly moves = new EngineWorker();
  private readonly searches = new EngineWorker();
  /** The newest progress, while the browser refuses to store it. */
  private unsaved: string | null = null;

  constructor(private readonly onNotice: (notice: string) => void) {}

  send(request: Request, signal?: AbortSignal): Promise<Response | Failure> {
    const engine = signal ? this.searches : this.moves;
    return engine.run(async () => {
      await this.mergeStored(engine);
      const response = await engine.call(request);
      if ("progress_changed" in response) await this.save(engine);
      return "unsaved" in response ? { ...response, unsaved: this.unsaved && refusal } : response;
    }, signal);
  }

  /** Brings in what the other worker, or another tab, has stored since. */
  private async mergeStored(engine: EngineWorker): Promise<void> {
    const stored = this.unsaved ?? readStored(progressKey);
    if (stored === null || stored === engine.knownProgress) return;
    const merged = await engine.call({ type: "progress-import", text: stored });
    if ("error" in merged) this.setAside(stored);
    engine.knownProgress = stored;
  }

  private async save(engine: EngineWorker): Promise<void> {
    await this.mergeStored(engine);
    const exported = await engine.call({ type: "progress-export" });
    if (!("progress" in exported)) return;
    engine.knownProgress = JSON.stringify(exported.progress);
    this.unsaved = writeStored(progressKey, engine.knownProgress) ? null : engine.knownProgress;
    if (this.unsaved) this.onNotice(`${refusal} Export it from the menu to keep it.`);
  }

  private setAside(damaged: string): void {
    const key = `${progressKey}-damaged-${Date.now()}`;
    if (writeStored(key, damaged)) writeStored(progressKey, null);
    this.onNotice(`Your saved progress is damaged. It was set aside in this browser’s storage, as “${key}”.`);
  }
}
