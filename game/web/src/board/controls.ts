// What a board needs in order to be played. Without it, a board only shows a position.
import type { ControlName, Hint } from "../protocol";

export interface BoardControls {
  current: number;
  selectedLine: number | null;
  hintedThread: number | undefined;
  hintedMove: (Hint & { kind: "move" }) | undefined;
  use: (control: ControlName, thread: number) => void;
  swap: (direction: "up" | "down", thread: number, entry: number) => void;
  select: (thread: number, line: number | null) => void;
}
