// Makes a list of moves one after another, at a pace that can be followed.
import { signal } from "@preact/signals";
import { sameMoves } from "../attempt/moves";
import type { HistoryEntry, Move } from "../protocol";
import type { Play } from "./play";

const moveMs = 650;

export class Playback {
  readonly playing = signal(false);
  private timer = 0;

  constructor(private readonly play: Play) {}

  /** Goes to the position `from`, and on from there. A move of the player's own takes over. */
  start(from: Move[], entries: HistoryEntry[]): void {
    const { play } = this;
    const steps = [...entries];
    let expected = from;
    const step = (): void => {
      if (play.isActing) return;
      const next = steps.shift();
      if (!next || !sameMoves(expected, play.moves)) return this.pause();
      expected = [...expected, next.move];
      play.switchTo(next.thread);
      play.goTo(expected);
      if (steps.length === 0) this.pause();
    };
    this.pause();
    this.playing.value = true;
    this.timer = setInterval(step, moveMs);
    if (sameMoves(from, play.moves)) step();
    else play.goTo(from);
  }

  /** Plays the moves that were taken back, or with none of those, the whole history again. */
  toggleReplay(): void {
    const { line, moves } = this.play;
    if (this.playing.value) return this.pause();
    const from = moves.length < line.value.length ? moves : [];
    this.start(from, line.value.slice(from.length));
  }

  pause(): void {
    clearInterval(this.timer);
    this.playing.value = false;
  }
}
