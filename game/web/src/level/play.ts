// One attempt at a level: the position, undo and redo, and the current thread. The rules are the core's.
import { batch, signal } from "@preact/signals";
import type { App } from "../app/app";
import { ActionQueue } from "../attempt/action-queue";
import { sameMoves, startsWith } from "../attempt/moves";
import { AttemptRecord } from "../attempt/record";
import { Timeline } from "../attempt/timeline";
import { columnFrom } from "../board/columns";
import { flag, listIn, listParam } from "../navigation/address";
import { type LevelName, levelRefOf, textParams } from "../navigation/level-link";
import type { Control, ControlName, HistoryEntry, Move, Position, Screen } from "../protocol";
import { LatestSearch } from "../transport/client";
import { messageOf } from "../ui/words";

export const movesOf = (entries: HistoryEntry[]): Move[] => entries.map((entry) => entry.move);

export class Play {
  readonly screen = signal<Screen | null>(null);
  /** Why the level can't be opened. */
  readonly error = signal<string | null>(null);
  /** What the solver is doing, for the player to read and perhaps cancel. */
  readonly searching = signal<string | null>(null);
  readonly current = signal(0);
  /** The line of the current thread that Move up and Move down apply to. */
  readonly selectedLine = signal<number | null>(null);
  readonly expanded = signal(false);
  readonly mapOpen = signal(false);
  readonly tutorialPage = signal(0);
  /** A control that waits for the player to pick one of its options. */
  readonly choice = signal<Control | null>(null);
  /** Why the last action did nothing. */
  readonly refusal = signal<string | null>(null);
  /** The history, and after it the moves that were taken back. */
  readonly line = signal<HistoryEntry[]>([]);
  readonly timeline = signal(new Timeline<Move>());
  private readonly queue: ActionQueue;
  private readonly record: AttemptRecord;
  private readonly search = new LatestSearch();
  private onStage = false;

  constructor(
    private readonly app: App,
    readonly name: LevelName,
  ) {
    this.queue = new ActionQueue(app.messages);
    this.record = new AttemptRecord(app.router, "level", name.id);
  }

  get moves(): Move[] {
    return this.screen.value?.moves ?? [];
  }

  get isActing(): boolean {
    return this.queue.pending.value > 0;
  }

  position(moves = this.moves): Position {
    return { level: levelRefOf(this.name), moves, ...this.record.credit(moves) };
  }

  /** Goes where the address says: on opening, or after Back. */
  visit(): void {
    const { params } = this.app.router;
    this.onStage = true;
    this.record.arrive(listIn(params.get("moves")));
    this.queue.add(() => this.showAddress(params));
  }

  /** The level's file has changed. The address is read only once earlier actions have written theirs. */
  refresh(): void {
    this.queue.add(async () => {
      if (this.onStage) await this.showAddress(this.app.router.params);
    });
  }

  /** The screen is gone, so late answers must not touch the address. */
  leave(): void {
    this.onStage = false;
    this.stopSearch();
  }

  /** Uses a control of `thread`, or of the thread that is current once earlier actions are over. */
  use(name: ControlName, thread?: number): void {
    this.queue.add(async () => {
      const index = thread ?? this.current.value;
      const control = this.screen.value?.threads[index]?.controls[name];
      if (!control) return;
      this.select(index, null);
      await this.apply(control);
    });
  }

  /** Moves a statement of the run: `entry`, or else the selected one, or else the first that can move. */
  swap(direction: "up" | "down", thread?: number, entry?: number): void {
    this.queue.add(async () => {
      const [index, line] = [thread ?? this.current.value, this.selectedLine.value];
      const run = this.screen.value?.threads[index]?.run ?? [];
      const usual = run.find((each) => each[direction].options.length > 0) ?? run[direction === "up" ? 1 : 0];
      const unnamed = line === null ? usual : run.find((each) => each.line === line);
      const chosen = entry === undefined ? unnamed : run[entry];
      if (!chosen)
        return this.refuse(
          "Only neighbouring assignments that the thread has reached, but not begun, can change places.",
        );
      this.select(index, chosen.line);
      await this.apply(chosen[direction]);
    });
  }

  /** Makes moves from the present position. */
  extend(moves: Move[]): void {
    this.choice.value = null;
    this.queue.add(() => this.make(moves));
  }

  goTo(moves: Move[]): void {
    this.queue.add(() => this.act(moves));
  }

  reset(): void {
    this.queue.add(async () => {
      await this.act([], "Back at the start. Undo brings your moves back.");
      this.select(0, null);
    });
  }

  /** A fresh attempt, which has had no help. */
  restart(): void {
    this.queue.add(async () => {
      this.record.restart();
      this.mapOpen.value = false;
      this.line.value = [];
      await this.show([], new Timeline(), { say: "Back at the start." });
      this.select(0, null);
    });
  }

  undo(): void {
    this.queue.add(async () => {
      const [screen, timeline] = [this.screen.value, this.timeline.value];
      if (screen?.win?.kind === "safe") return this.show(this.moves, timeline, { say: "Claim taken back." });
      const keep = screen?.undo_to ?? null;
      const target = timeline.past.at(-1) ?? (keep === null ? null : this.moves.slice(0, keep));
      if (!target) return this.refuse("There is nothing to undo.");
      await this.show(target, timeline.undone(this.moves), { say: "Undone." });
    });
  }

  redo(): void {
    this.queue.add(async () => {
      const timeline = this.timeline.value;
      const target = timeline.future.at(-1) ?? movesOf(this.line.value.slice(0, this.moves.length + 1));
      if (sameMoves(target, this.moves)) return this.refuse("There is nothing to redo.");
      await this.show(target, timeline.redone(this.moves), { say: "Redone." });
    });
  }

  select(thread: number, line: number | null): void {
    batch(() => {
      this.current.value = thread;
      this.selectedLine.value = line;
    });
    this.writeAddress(true);
  }

  /** Makes `thread` current, or else the next one. */
  switchTo(thread?: number): void {
    this.queue.add(() => {
      const screen = this.screen.value;
      if (!screen) return;
      const next = thread ?? columnFrom(screen, this.current.value + 1);
      const view = screen.threads[next];
      if (!view || next === this.current.value) return;
      this.select(next, null);
      this.refusal.value = null;
      this.app.messages.announce(
        `${view.name} is current. ${view.blocked?.text ?? (view.active_line ? `Line ${view.active_line}.` : view.status)}`,
      );
    });
  }

  claim(): void {
    this.queue.add(() => {
      this.record.claimed();
      this.judgeClaim();
    });
  }

  markHinted(): void {
    if (this.screen.value?.win) return;
    this.record.tookHint();
    this.writeAddress(true);
  }

  /** Looking at the Map is free after a win, but a better win that is picked from it is not the player's own. */
  goByMap(moves: Move[]): void {
    this.record.tookHint();
    this.goTo(moves);
  }

  toggleMap(): void {
    this.mapOpen.value = !this.mapOpen.value;
    this.writeAddress(true);
  }

  stopSearch(): void {
    this.search.cancel();
    this.searching.value = null;
  }

  private async showAddress(params: URLSearchParams): Promise<void> {
    const moves = listIn(params.get("moves"));
    this.mapOpen.value = params.has("map");
    this.current.value = Number(/^\d+$/.exec(params.get("thread") ?? "") ?? 0);
    try {
      await this.show(moves, this.timeline.value.jumped(this.moves, moves), { replace: true });
    } catch (error) {
      this.error.value = messageOf(error);
      return;
    }
    if (params.has("claimed")) this.judgeClaim();
  }

  private async apply(control: Control): Promise<void> {
    const [first, second] = control.options;
    if (!first) this.refuse(control.reason ?? "That move can’t be made now.");
    else if (second) this.choice.value = control;
    else await this.make(first.moves);
  }

  private make(moves: Move[]): Promise<void> {
    const after = [...this.moves, ...moves];
    this.record.moved(this.moves, after);
    return this.act(after);
  }

  private act(moves: Move[], say?: string): Promise<void> {
    return this.show(moves, this.timeline.value.acted(this.moves, moves), { say });
  }

  private async show(moves: Move[], timeline: Timeline<Move>, { say = "", replace = false }): Promise<void> {
    const screen = await this.app.core.ask("position", this.position(moves));
    // Earlier positions and undone moves belong to the program as it was.
    const isEdited = screen.level.revision !== this.screen.value?.level.revision;
    const line = movesOf(this.line.value);
    const takenBack = !isEdited && screen.moves.length < line.length && startsWith(line, screen.moves);
    batch(() => {
      this.stopSearch();
      this.screen.value = screen;
      this.error.value = this.refusal.value = this.choice.value = null;
      this.current.value = columnFrom(screen, Math.min(this.current.value, screen.threads.length - 1));
      this.timeline.value = isEdited ? new Timeline() : timeline;
      if (!takenBack) this.line.value = screen.history;
    });
    this.app.messages.announce(`${say} ${screen.announcement}`.trim());
    this.writeAddress(replace);
    if (screen.ask_solver) this.judge(screen);
  }

  private judge(unjudged: Screen): void {
    this.ask("The solver is looking at this position…", async (signal) => {
      const screen = await this.app.core.ask("judge", this.position(), signal);
      batch(() => {
        // Fast keys may have run past the move that left a thread stuck.
        const ranPast = screen.moves.length < unjudged.moves.length;
        if (ranPast) {
          this.line.value = screen.history;
          this.timeline.value = this.timeline.value.endedAt(screen.moves);
          this.refusal.value = this.choice.value = null;
        }
        // A remark on the moves that were asked for outlives the solver's answer on those that were made.
        this.screen.value = { ...screen, message: screen.message ?? (screen.win ? null : unjudged.message) };
      });
      this.writeAddress(true);
      if (screen.announcement !== unjudged.announcement) this.app.messages.announce(screen.announcement);
    });
  }

  private judgeClaim(): void {
    this.ask("The solver is trying every schedule…", async (signal) => {
      const claim = await this.app.core.ask("claim", { ...this.position(), ...this.record.claimCredit() }, signal);
      if (!claim.screen) return this.refuse(claim.text);
      this.screen.value = claim.screen;
      this.refusal.value = null;
      this.app.messages.announce(claim.text);
      this.writeAddress(true);
    });
  }

  /** Runs a search beside the queue, so that the player can go on. The next position cancels it. */
  private ask(searching: string, work: (signal: AbortSignal) => Promise<void>): void {
    const signal = this.search.start();
    this.searching.value = searching;
    this.app.run(() => work(signal).finally(() => signal.aborted || (this.searching.value = null)));
  }

  private refuse(refusal: string): void {
    this.refusal.value = refusal;
    this.app.messages.announce(refusal);
  }

  private writeAddress(replace: boolean): void {
    if (!this.onStage) return;
    const { moves } = this;
    const win = this.screen.value?.win;
    const params = {
      moves: listParam(moves),
      thread: this.current.value > 0 ? String(this.current.value) : "",
      map: flag(this.mapOpen.value),
      claimed: flag(win?.kind === "safe"),
      ...textParams(this.name),
    };
    this.record.write({ moves, params, won: Boolean(win) }, replace);
  }
}
