// Actions wait their turn, so that no key is lost however fast the player is.
import { signal } from "@preact/signals";
import type { Messages } from "../app/messages";

export class ActionQueue {
  /** Actions under way. */
  readonly pending = signal(0);
  private last = Promise.resolve();

  constructor(private readonly messages: Messages) {}

  add(action: () => Promise<void> | void): void {
    this.pending.value = this.pending.peek() + 1;
    this.last = this.last
      .then(() => {
        this.messages.clearFailure();
        return action();
      })
      .catch((error: unknown) => this.messages.report(error, () => this.add(action)))
      .finally(() => this.pending.value--);
  }
}
