// Additional Hints: how much has been given away, kept up to date as the position changes.
import { signal } from "@preact/signals";
import type { App } from "../app/app";
import { sameMoves } from "../attempt/moves";
import type { Hint, Hints, Move } from "../protocol";
import { LatestSearch } from "../transport/client";
import { movesOf, type Play } from "./play";
import type { Playback } from "./playback";

export class HintPhase {
  readonly open = signal(false);
  readonly depth = signal(0);
  /** With the position that it is about. */
  readonly answer = signal<(Hints & { about: Move[] }) | null>(null);
  readonly thinking = signal(false);
  private readonly search = new LatestSearch();

  constructor(
    private readonly app: App,
    private readonly play: Play,
    readonly playback: Playback,
  ) {
    play.screen.subscribe((screen) => {
      if (screen?.win) this.close();
      else if (this.open.value) this.refresh(false);
    });
  }

  /** The hint of this kind, if it has been given and is about the present position. */
  given<Kind extends Hint["kind"]>(kind: Kind): (Hint & { kind: Kind }) | undefined {
    const answer = this.answer.value;
    if (!this.open.value || !sameMoves(this.play.moves, answer?.about)) return undefined;
    return answer?.hints.find((hint): hint is Hint & { kind: Kind } => hint.kind === kind);
  }

  /** Opens the phase where it was left, or gives away a little more. */
  more(): void {
    const [open, depth] = [this.open.value, this.depth.value];
    if (this.play.screen.value?.win) return;
    if (open && this.answer.value?.more === false) return this.app.messages.announce("That was the last hint.");
    this.play.markHinted();
    this.open.value = true;
    this.depth.value = open ? depth + 1 : Math.max(depth, 1);
    this.refresh(true);
  }

  close(): void {
    this.search.cancel();
    this.playback.pause();
    this.open.value = this.thinking.value = false;
  }

  forget(): void {
    this.close();
    this.depth.value = 0;
    this.answer.value = null;
  }

  /** Does what the hints say, if they say enough. Returns whether they did. */
  follow(): boolean {
    const [move, deadEnd] = [this.given("move"), this.given("dead-end")];
    if (!move && !deadEnd && !this.given("safe")) return false;
    // The hints are about to be out of date.
    if (this.play.isActing) return true;
    if (move) {
      this.play.switchTo(move.thread);
      this.play.extend(move.moves);
    } else if (deadEnd) this.play.goTo(this.play.moves.slice(0, deadEnd.back_to));
    else this.play.claim();
    return true;
  }

  /** Makes the first `count` moves of the solver's trace, and leaves the rest to the player. */
  takeOver(count: number): void {
    const trace = this.given("trace");
    this.playback.pause();
    if (trace) this.play.goTo([...this.play.moves, ...movesOf(trace.steps.slice(0, count))]);
  }

  togglePlayback(): void {
    const trace = this.given("trace");
    if (this.playback.playing.value || !trace) return this.playback.pause();
    this.playback.start(this.play.moves, trace.steps);
  }

  private refresh(asked: boolean): void {
    const signal = this.search.start();
    const position = this.play.position();
    const request = { ...position, depth: this.depth.value, plan: this.answer.value?.plan };
    this.thinking.value = true;
    this.app.run(async () => {
      try {
        const answer = await this.app.core.ask("hint", request, signal);
        this.answer.value = { ...answer, about: position.moves };
        const newest = (
          asked ? answer.hints : answer.hints.filter(({ kind }) => kind !== "written" && kind !== "trace")
        ).at(-1);
        const lastMove = asked ? "" : (this.play.screen.value?.announcement ?? "");
        if (newest) this.app.messages.announce(`${lastMove} Hint: ${newest.text}`);
      } finally {
        if (!signal.aborted) this.thinking.value = false;
      }
    });
  }
}
