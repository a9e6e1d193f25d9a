// Says how far a win is the player's own.
import type { JSX } from "preact";

export const hintsFigure = (win: { hinted: boolean; preview: boolean }): string | null =>
  win.preview ? null : win.hinted ? "used" : "none";

export function BorrowedNote(): JSX.Element {
  return <p class="lesson borrowed">This win came with the link, so it is not recorded as yours.</p>;
}
