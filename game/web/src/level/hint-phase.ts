// Additional Hints: how much has been given away, kept up to date as the position changes.
import type { App } from "../app/app";
import type { Hint, Hints, Move, Screen } from "../protocol";
import { LatestSearch } from "../transport/client";
import { Store } from "../ui/store";
import { movesOf, type Play, sameMoves } from "./play";

const playbackMs = 650;

export interface HintState {
  open: boolean;
  depth: number;
  answer: Hints | null;
  /** The position that `answer` is about. */
  about: Move[];
  thinking: boolean;
  playing: boolean;
}

export class HintPhase {
  readonly state = new Store<HintState>({
    open: false,
    depth: 0,
    answer: null,
    about: [],
    thinking: false,
    playing: false,
  });
  private readonly search = new LatestSearch();
  private screen: Screen | null = null;
  private playback = 0;

  constructor(
    private readonly app: App,
    private readonly play: Play,
  ) {
    play.state.watch(() => {
      const { screen } = play.state.value;
      if (screen === this.screen) return;
      this.screen = screen;
      if (screen?.win) this.close();
      else if (this.state.value.open) this.refresh(false);
    });
  }

  /** The hint of this kind, if it has been given and is about the present position. */
  given<Kind extends Hint["kind"]>(kind: Kind): (Hint & { kind: Kind }) | undefined {
    const { open, answer, about } = this.state.value;
    if (!open || !sameMoves(about, this.play.moves)) return undefined;
    return answer?.hints.find((hint): hint is Hint & { kind: Kind } => hint.kind === kind);
  }

  /** Opens the phase where it was left, or gives away a little more. */
  more(): void {
    const { open, depth, answer } = this.state.value;
    if (this.screen?.win) return;
    if (open && answer && !answer.more) return this.app.announce("That was the last hint.");
    this.play.markHinted();
    this.state.update({ open: true, depth: open ? depth + 1 : Math.max(depth, 1) });
    this.refresh(true);
  }

  close(): void {
    this.search.cancel();
    this.pause();
    this.state.update({ open: false, thinking: false });
  }

  forget(): void {
    this.close();
    this.state.update({ depth: 0, answer: null });
  }

  /** Does what the hints say, if they say enough. Returns whether they did. */
  follow(): boolean {
    const [move, deadEnd] = [this.given("move"), this.given("dead-end")];
    if (!move && !deadEnd && !this.given("safe")) return false;
    // The hints are about to be out of date.
    if (this.play.state.value.pending > 0) return true;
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
    this.pause();
    if (trace) this.play.goTo([...this.play.moves, ...movesOf(trace.steps.slice(0, count))]);
  }

  togglePlayback(): void {
    const trace = this.given("trace");
    if (this.state.value.playing || !trace) return this.pause();
    let expected = this.play.moves;
    const steps = [...trace.steps];
    const step = (): void => {
      if (this.play.state.value.pending > 0) return;
      const next = steps.shift();
      // A move of the player's own takes over.
      if (!next || !sameMoves(expected, this.play.moves)) return this.pause();
      expected = [...expected, next.move];
      this.play.switchTo(next.thread);
      this.play.goTo(expected);
    };
    this.state.update({ playing: true });
    this.playback = setInterval(step, playbackMs);
    step();
  }

  pause(): void {
    clearInterval(this.playback);
    this.state.update({ playing: false });
  }

  private refresh(asked: boolean): void {
    const signal = this.search.start();
    const position = this.play.position();
    const { depth, answer: before } = this.state.value;
    this.state.update({ thinking: true });
    this.app.attempt(async () => {
      try {
        const answer = await this.app.core.ask("hint", { ...position, depth, plan: before?.plan }, signal);
        this.state.update({ answer, about: position.moves });
        const newest = (
          asked ? answer.hints : answer.hints.filter(({ kind }) => kind !== "written" && kind !== "trace")
        ).at(-1);
        if (newest) this.app.announce(`${asked ? "" : (this.screen?.announcement ?? "")} Hint: ${newest.text}`);
      } finally {
        if (!signal.aborted) this.state.update({ thinking: false });
      }
    });
  }
}
