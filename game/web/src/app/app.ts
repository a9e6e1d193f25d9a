// What every screen shares: the core, the address, and ways to tell the player something.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { Attempts } from "../level/attempt";
import { WorkerTransport } from "../site/transport";
import { Client, wasCancelled } from "../transport/client";
import { ServerTransport } from "../transport/server";
import { Unreachable } from "../transport/transport";
import { Store } from "../ui/store";
import { messageOf } from "../ui/words";
import { Router } from "./router";

declare global {
  /** Set by the build: the page runs on WebAssembly, with no server. */
  const STATIC_SITE: boolean;
}

export interface Notice {
  text: string;
  retry?: () => void;
}

export class App {
  readonly router = new Router();
  readonly notices = new Store<Notice[]>([]);
  readonly announcement = new Store({ text: "", serial: 0 });
  /** Changes when a file given to `play PATH` does. */
  readonly stamp = new Store("");
  readonly hasQuit = new Store(false);
  readonly attempts = new Attempts(this);
  readonly core: Client;

  constructor() {
    const notify = (text: string): void => this.notify({ text });
    this.core = new Client(STATIC_SITE ? new WorkerTransport(notify) : new ServerTransport(), notify);
  }

  /** Says `text` to a screen reader. */
  announce(text: string): void {
    this.announcement.set({ text: text.replaceAll("`", ""), serial: this.announcement.value.serial + 1 });
  }

  notify(notice: Notice): void {
    this.notices.set([...this.notices.value.filter(({ text }) => text !== notice.text), notice]);
  }

  dismiss(which: (notice: Notice) => boolean): void {
    if (this.notices.value.some(which)) this.notices.set(this.notices.value.filter((notice) => !which(notice)));
  }

  /** Shows a failure, unless it is only a search that was cancelled. */
  report(error: unknown, retry?: () => void): void {
    if (!wasCancelled(error))
      this.notify({ text: messageOf(error), retry: error instanceof Unreachable ? retry : undefined });
  }

  /** Starts `work` and reports its failure. */
  attempt(work: () => Promise<unknown>): void {
    work().catch((error: unknown) => this.report(error, () => this.attempt(work)));
  }
}

export const AppContext = createContext<App | null>(null);

export function useApp(): App {
  const app = useContext(AppContext);
  if (!app) throw new Error("A screen was rendered outside the app.");
  return app;
}
