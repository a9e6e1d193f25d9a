// The level screen's keys, and the focus that they depend on.
import { useApp } from "../app/app";
import { numberedThreads } from "../board/controls";
import { address } from "../navigation/address";
import type { Screen } from "../protocol";
import { type Keymap, useKeys } from "../ui/keys";
import { historyActions, threadActions } from "./actions";
import type { Attempt } from "./attempt";

export const focusBoard = (): void => document.getElementById("board")?.focus({ preventScroll: true });

const onBoard = (): boolean =>
  document.activeElement === document.body || Boolean(document.activeElement?.closest("#board"));

/** Moves the focus along the current thread's lines, starting at the active one. */
function focusLine(step: number): boolean {
  if (!onBoard()) return false;
  const lines = [...document.querySelectorAll<HTMLElement>("#board .thread.current .line[tabindex]")];
  const at = lines.findIndex((line) => line === document.activeElement);
  const target = at < 0 ? (lines.find((line) => line.matches(".active")) ?? lines[0]) : lines[at + step];
  target?.focus();
  return true;
}

export function useLevelKeys({ play, hints, playback, tooltips }: Attempt, screen: Screen, showKeys: () => void): void {
  const { router } = useApp();
  const { uses } = screen.level;
  const keymap: Keymap = {};
  for (const action of [...threadActions(play, screen), ...historyActions(play, screen)])
    keymap[action.shortcut] = action.run;
  screen.threads.slice(0, numberedThreads).forEach((_, thread) => {
    keymap[`${thread + 1}`] = () => play.use("advance", thread);
    keymap[`Shift+${thread + 1}`] = () => play.use("advance_inside", thread);
  });
  useKeys({
    ...keymap,
    Tab: () => {
      if (!uses.context_switch || screen.win || !onBoard()) return false;
      focusBoard();
      return play.switchTo();
    },
    Escape: () => {
      if (onBoard()) document.getElementById("after-board")?.focus();
      else focusBoard();
      tooltips.show(null);
    },
    ArrowDown: () => focusLine(1),
    ArrowUp: () => focusLine(-1),
    H: () => hints.more(),
    "Shift+H": () => hints.close(),
    Enter: () => hints.follow(),
    P: () => (hints.given("trace") ? hints.togglePlayback() : playback.toggleReplay()),
    S: () => uses.claim && !screen.win && play.claim(),
    G: () => play.toggleMap(),
    M: () => router.go(address("manual", tooltips.shown.value?.tooltip.manual ?? "")),
    "?": showKeys,
  });
}
