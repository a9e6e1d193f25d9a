// What every screen shares: the core, the address, and ways to tell the player something.
import { signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { Router } from "../navigation/router";
import type { ProgressFile } from "../protocol";
import type { Client } from "../transport/client";
import type { Messages } from "./messages";

declare global {
  /** Set by the build: the page runs on WebAssembly, with no server. */
  const STATIC_SITE: boolean;
}

export interface Progress {
  progress: ProgressFile;
  /** Why it could not be saved. */
  unsaved: string | null;
}

export class App {
  readonly router = new Router();
  /** Changes when a file given to `play PATH` does. */
  readonly stamp = signal("");
  /** The progress as Quit Game left it. */
  readonly atQuit = signal<Progress | null>(null);

  constructor(
    readonly core: Client,
    readonly messages: Messages,
  ) {
    this.router.route.subscribe(() => messages.clearFailure());
  }

  /** Starts `work` and reports its failure. */
  run(work: () => Promise<unknown>): void {
    this.messages.clearFailure();
    work().catch((error: unknown) => this.messages.report(error, () => this.run(work)));
  }
}

export const AppContext = createContext<App | null>(null);

export function useApp(): App {
  const app = useContext(AppContext);
  if (!app) throw new Error("A screen was rendered outside the app.");
  return app;
}
