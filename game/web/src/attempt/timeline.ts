// The positions that undo and redo lead to. Each method gives the timeline after a change of position.
import { sameMoves, startsWith, type Step } from "./moves";

export class Timeline<T extends Step> {
  constructor(
    readonly past: T[][] = [],
    readonly future: T[][] = [],
  ) {}

  acted(from: T[], to: T[]): Timeline<T> {
    return sameMoves(from, to) ? this : new Timeline([...this.past, from]);
  }

  undone(from: T[]): Timeline<T> {
    return new Timeline(this.past.slice(0, -1), [...this.future, from]);
  }

  redone(from: T[]): Timeline<T> {
    return new Timeline([...this.past, from], this.future.slice(0, -1));
  }

  /** The address has changed: Back and Forward are undo and redo, and any other place starts afresh. */
  jumped(from: T[], to: T[]): Timeline<T> {
    if (sameMoves(to, from)) return this;
    if (sameMoves(to, this.past.at(-1))) return this.undone(from);
    return sameMoves(to, this.future.at(-1)) ? this.redone(from) : new Timeline();
  }

  /** The game turns out to have ended at `end`, so nothing after that happened. */
  endedAt(end: T[]): Timeline<T> {
    return new Timeline(this.past.filter((position) => !startsWith(position, end)));
  }
}
