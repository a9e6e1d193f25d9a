// The requests of the Capture the Flag chapter. Players count from 0, and a square is [x, y].
import type { Empty } from "../protocol";

declare module "../protocol" {
  interface Api {
    "ctf-menu": { request: Empty; response: CtfMenu };
    "ctf-puzzle": { request: PuzzlePosition & { hinted?: boolean }; response: PuzzleView };

    // These search.
    /** The first `depth` hints for the position. */
    "ctf-hint": { request: PuzzlePosition & { depth: number }; response: { hints: PuzzleHint[]; more: boolean } };
    /** A whole match: in an order that the seed picks, or by a shortest schedule to an outcome. */
    "ctf-watch": { request: Pairing & ({ seed: number } | { outcome: string }); response: MatchView };
    "ctf-outcomes": { request: Pairing; response: Outcomes };
  }
}

export const teams = ["red", "blue"] as const;
export type Team = (typeof teams)[number];
export type Outcome = Team | "draw";
export type Square = [x: number, y: number];

export interface Strategy {
  name: string;
  summary: string;
  uses_quantum: boolean;
}

export interface PuzzleEntry {
  id: string;
  title: string;
  objective: string;
  result: { rounds: number; par: number | null; hinted: boolean } | null;
}

export interface CtfMenu {
  puzzles: PuzzleEntry[];
  boards: { id: string; summary: string }[];
  strategies: Strategy[];
  default_quantum: number;
  max_quantum: number;
}

/** The board as the match begins. */
export interface Field {
  width: number;
  height: number;
  quantum: number;
  teams: Record<Team, { flag: Square; players: Square[]; strategy: Strategy }>;
}

/** A stuck try has `to` equal to `from`. */
export interface Try {
  team: Team;
  player: number;
  from: Square;
  to: Square;
  text: string;
}

/** `begin` and `end` are a range of the tries. */
export interface Turn {
  round: number;
  team: Team;
  begin: number;
  end: number;
  text: string;
}

export interface MatchView {
  field: Field;
  tries: Try[];
  turns: Turn[];
  round: number;
  outcome: Outcome | null;
  /** A sentence: how it ended, or whose turn it is. */
  result: string;
}

export interface Pairing {
  board: string;
  red: string;
  blue: string;
  quantum: number;
}

export interface Outcomes {
  outcomes: { outcome: Outcome; text: string; rounds: number }[];
  /** False if a limit ended the search, so that there may be others. */
  complete: boolean;
  states: number;
}

/** A pick is the number of the player who tries next. Tries that leave no choice play themselves. */
export interface PuzzlePosition {
  puzzle: string;
  picks: number[];
}

export interface Choice {
  team: Team;
  player: number;
  /** The most tries that it makes in a row, and the squares that they aim at, after its own. */
  share: number;
  route: Square[];
  stuck: boolean;
}

export interface PuzzleView {
  title: string;
  objective: string;
  hint: string | null;
  /** Those asked for, up to the first that is illegal; `refusal` then says why. */
  picks: number[];
  refusal: string | null;
  match: MatchView;
  choices: Choice[];
  win: { par: number | null; hinted: boolean; lesson: string; next: { id: string; title: string } | null } | null;
}

export type PuzzleHint = { text: string } & (
  | { kind: "written" | "distance" | "unknown" | "won" }
  | { kind: "pick"; player: number }
  /** From the puzzle's start. */
  | { kind: "schedule"; picks: number[] }
  | { kind: "dead-end"; back_to: number }
);
