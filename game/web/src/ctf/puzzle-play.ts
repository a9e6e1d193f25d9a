// One attempt at a puzzle: the picks, with undo and redo. The rules are the core's.
import { batch, signal } from "@preact/signals";
import type { App } from "../app/app";
import { ActionQueue } from "../attempt/action-queue";
import { AttemptRecord } from "../attempt/record";
import { Timeline } from "../attempt/timeline";
import { listIn, listParam } from "../navigation/address";
import { messageOf } from "../ui/words";
import type { PuzzleView } from "../protocol";

export class PuzzlePlay {
  readonly view = signal<PuzzleView | null>(null);
  /** Why the puzzle can't be opened. */
  readonly error = signal<string | null>(null);
  private readonly timeline = signal(new Timeline<number>());
  private readonly queue: ActionQueue;
  private readonly record: AttemptRecord;
  private onStage = false;

  constructor(
    private readonly app: App,
    readonly id: string,
  ) {
    this.queue = new ActionQueue(app.messages);
    this.record = new AttemptRecord(app.router, "puzzle", id);
  }

  get picks(): number[] {
    return this.view.value?.picks ?? [];
  }

  get isActing(): boolean {
    return this.queue.pending.value > 0;
  }

  get canUndo(): boolean {
    return this.picks.length > 0 || this.timeline.value.past.length > 0;
  }

  get canRedo(): boolean {
    return this.timeline.value.future.length > 0;
  }

  /** Goes where the address says. What is no player's number is a pick that the core refuses. */
  visit(): void {
    const picks = listIn(this.app.router.params.get("picks")).map((pick) => (/^\d{1,6}$/.test(pick) ? +pick : -1));
    this.onStage = true;
    this.record.arrive(picks);
    this.queue.add(() =>
      this.show(picks, this.timeline.value.jumped(this.picks, picks), true).catch(
        (error: unknown) => void (this.error.value = messageOf(error)),
      ),
    );
  }

  /** The screen is gone, so late answers must not touch the address. */
  leave(): void {
    this.onStage = false;
  }

  /** Picks `player` once earlier actions are over. */
  pick(player: number): void {
    this.queue.add(async () => {
      if (!this.view.value?.choices.some((choice) => choice.player === player))
        return this.app.messages.announce(`Player ${player} can’t try now.`);
      const after = [...this.picks, player];
      this.record.moved(this.picks, after);
      await this.act(after);
    });
  }

  goTo(picks: number[]): void {
    this.queue.add(() => this.act(picks));
  }

  /** A fresh attempt, which has had no help. */
  restart(): void {
    this.queue.add(() => {
      this.record.restart();
      return this.show([], new Timeline());
    });
  }

  /** A position that came by the address is undone a pick at a time. */
  undo(): void {
    this.queue.add(async () => {
      const timeline = this.timeline.value;
      if (this.canUndo) await this.show(timeline.past.at(-1) ?? this.picks.slice(0, -1), timeline.undone(this.picks));
    });
  }

  redo(): void {
    this.queue.add(async () => {
      const target = this.timeline.value.future.at(-1);
      if (target) await this.show(target, this.timeline.value.redone(this.picks));
    });
  }

  markHinted(): void {
    this.record.tookHint();
    this.writeAddress(true);
  }

  private act(picks: number[]): Promise<void> {
    return this.show(picks, this.timeline.value.acted(this.picks, picks));
  }

  private async show(picks: number[], timeline: Timeline<number>, replace = false): Promise<void> {
    const view = await this.app.core.ask("ctf-puzzle", { puzzle: this.id, picks, ...this.record.credit(picks) });
    batch(() => {
      this.view.value = view;
      this.timeline.value = timeline;
      this.error.value = null;
    });
    this.writeAddress(replace);
  }

  private writeAddress(replace: boolean): void {
    const { picks } = this;
    const won = Boolean(this.view.value?.win);
    if (this.onStage) this.record.write({ moves: picks, params: { picks: listParam(picks) }, won }, replace);
  }
}
