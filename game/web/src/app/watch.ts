// For `play PATH`: opens a lone file at once, at the end of its trace if it has one, and notices edits made in another editor.
import { address, listParam } from "../navigation/address";
import type { App } from "./app";

const pollMs = 500;

export async function watchFiles(app: App): Promise<void> {
  const menu = await app.core.ask("menu", {});
  if (menu.start && location.hash === "")
    app.router.go(address("level", menu.start, { moves: listParam(menu.start_moves ?? []) }));
  while (menu.watched && !app.atQuit.value) {
    // A server that has gone away is reported when the player next needs it.
    const answer = await app.core.ask("stamp", {}).catch(() => null);
    if (answer) app.stamp.value = answer.stamp;
    await new Promise((resolve) => setTimeout(resolve, pollMs));
  }
}
