// What the page tells the player apart from any screen: announcements, notices and the latest failure.
import { signal } from "@preact/signals";
import { wasCancelled } from "../transport/client";
import { Unreachable } from "../transport/transport";
import { messageOf } from "../ui/words";

export interface Notice {
  text: string;
  retry?: () => void;
}

export class Messages {
  readonly announcement = signal({ text: "", serial: 0 });
  /** The newest word on the saved progress. It stays until it is dismissed. */
  readonly notice = signal<Notice | null>(null);
  /** Why the last thing that the player tried went wrong. The next thing ends it. */
  readonly failure = signal<Notice | null>(null);

  /** Says `text` to a screen reader. */
  announce(text: string): void {
    this.announcement.value = { text: text.replaceAll("`", ""), serial: this.announcement.peek().serial + 1 };
  }

  notify(text: string): void {
    this.notice.value = { text };
  }

  /** Shows a failure, unless it is only a search that was cancelled. */
  report(error: unknown, retry?: () => void): void {
    if (wasCancelled(error)) return;
    this.failure.value = { text: messageOf(error), retry: error instanceof Unreachable ? retry : undefined };
  }

  clearFailure(): void {
    this.failure.value = null;
  }
}
