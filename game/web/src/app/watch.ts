// For `play PATH`: opens a lone file at once, and notices edits made in another editor.
import type { App } from "./app";
import { address } from "./router";

const pollMs = 500;

export async function watchFiles(app: App): Promise<void> {
  const menu = await app.core.ask("menu", {});
  if (menu.start && location.hash === "") app.router.go(address("level", menu.start));
  while (menu.watched && !app.hasQuit.value) {
    // A server that has gone away is reported when the player next needs it.
    const answer = await app.core.ask("stamp", {}).catch(() => null);
    if (answer && answer.stamp !== app.stamp.value) app.stamp.set(answer.stamp);
    await new Promise((resolve) => setTimeout(resolve, pollMs));
  }
}
