// What a board needs in order to be played. Without it, a board only shows a position.
import type { ControlName, Hint, Move } from "../protocol";

export interface BoardControls {
  current: number;
  selectedLine: number | null;
  hintedThread: number | undefined;
  hintedMove: (Hint & { kind: "move" }) | undefined;
  use: (control: ControlName, thread: number) => void;
  /** Makes a move of `thread` that was picked in a variable's history. */
  pick: (thread: number, moves: Move[]) => void;
  swap: (direction: "up" | "down", thread: number, entry: number) => void;
  select: (thread: number, line: number | null) => void;
}

/** Threads that have a digit of their own. */
export const numberedThreads = 9;
