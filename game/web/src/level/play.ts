// One attempt at a level: the position, undo and redo, and the current thread. The rules are the core's.
import type { App } from "../app/app";
import { type LevelName, levelAddress, levelRefOf } from "../app/level-link";
import type { Control, ControlName, HistoryEntry, Move, Position, Screen } from "../protocol";
import { LatestSearch } from "../transport/client";
import { Store } from "../ui/store";
import { messageOf } from "../ui/words";

export interface PlayState {
  screen: Screen | null;
  /** Why the level can't be opened. */
  error: string | null;
  /** Actions under way. */
  pending: number;
  /** What the solver is doing, for the player to read and perhaps cancel. */
  searching: string | null;
  current: number;
  /** The line of the current thread that Move up and Move down apply to. */
  selectedLine: number | null;
  expanded: boolean;
  mapOpen: boolean;
  tutorialPage: number;
  hinted: boolean;
  /** A control that waits for the player to pick one of its options. */
  choice: Control | null;
  /** Why the last action did nothing. */
  refusal: string | null;
  /** The history, and after it the moves that were taken back. */
  line: HistoryEntry[];
  past: Move[][];
  future: Move[][];
}

const separator = ".";
export const sameMoves = (a: Move[], b: Move[] | undefined): boolean => a.join(separator) === b?.join(separator);
export const movesOf = (entries: HistoryEntry[]): Move[] => entries.map((entry) => entry.move);
export const movesParam = (moves: Move[]): string => moves.join(separator);

export class Play {
  readonly state = new Store<PlayState>({
    screen: null,
    error: null,
    pending: 0,
    searching: null,
    current: 0,
    selectedLine: null,
    expanded: false,
    mapOpen: false,
    tutorialPage: 0,
    hinted: false,
    choice: null,
    refusal: null,
    line: [],
    past: [],
    future: [],
  });
  private readonly search = new LatestSearch();
  private queue = Promise.resolve();
  private onStage = false;

  constructor(
    private readonly app: App,
    readonly name: LevelName,
  ) {}

  get moves(): Move[] {
    return this.state.value.screen?.moves ?? [];
  }

  position(moves = this.moves): Position {
    return { level: levelRefOf(this.name), moves, hinted: this.state.value.hinted };
  }

  /** Goes where the address says: on opening, after Back, or when the level's file has changed. */
  visit(params: URLSearchParams): void {
    this.onStage = true;
    const moves = params.get("moves")?.split(separator).filter(Boolean) ?? [];
    this.enqueue(async () => {
      const { hinted, screen, past, future } = this.state.value;
      this.state.update({ hinted: hinted || params.has("hinted"), mapOpen: params.has("map") });
      let stacks: Partial<PlayState> = {};
      if (sameMoves(moves, past.at(-1))) stacks = { past: past.slice(0, -1), future: [...future, this.moves] };
      else if (sameMoves(moves, future.at(-1))) stacks = { past: [...past, this.moves], future: future.slice(0, -1) };
      else if (screen && !sameMoves(moves, this.moves)) stacks = { past: [], future: [] };
      try {
        await this.show(moves, stacks, { replace: true });
      } catch (error) {
        return this.state.update({ error: messageOf(error) });
      }
      if (params.has("claimed")) this.claim();
    });
  }

  /** The screen is gone, so late answers must not touch the address. */
  leave(): void {
    this.onStage = false;
    this.stopSearch();
  }

  /** Uses a control of `thread`, or of the thread that is current once earlier actions are over. */
  use(name: ControlName, thread?: number): void {
    this.enqueue(async (screen) => {
      const index = thread ?? this.state.value.current;
      const control = screen?.threads[index]?.controls[name];
      if (!control) return;
      this.state.update({ current: index, selectedLine: null });
      await this.apply(control);
    });
  }

  /** Moves a statement of the run: `entry`, or else the selected one, or else the first that can move. */
  swap(direction: "up" | "down", thread?: number, entry?: number): void {
    this.enqueue(async (screen) => {
      const { current, selectedLine } = this.state.value;
      const run = screen?.threads[thread ?? current]?.run ?? [];
      const usual = run.find((each) => each[direction].options.length > 0) ?? run[direction === "up" ? 1 : 0];
      const unnamed = selectedLine === null ? usual : run.find((each) => each.line === selectedLine);
      const chosen = entry === undefined ? unnamed : run[entry];
      if (!chosen)
        return this.refuse(
          "Only neighbouring assignments that the thread has reached, but not begun, can change places.",
        );
      this.state.update({ current: thread ?? current, selectedLine: chosen.line });
      await this.apply(chosen[direction]);
    });
  }

  /** Makes moves from the present position. */
  extend(moves: Move[]): void {
    this.state.update({ choice: null });
    this.enqueue(() => this.act([...this.moves, ...moves]));
  }

  goTo(moves: Move[]): void {
    this.enqueue(() => this.act(moves));
  }

  reset(): void {
    this.enqueue(async () => {
      await this.act([], "Back at the start. Undo brings your moves back.");
      this.state.update({ current: 0, selectedLine: null });
    });
  }

  /** A fresh attempt, which has used no hints. */
  restart(): void {
    this.enqueue(() => {
      this.state.update({ hinted: false, mapOpen: false, current: 0, selectedLine: null });
      return this.show([], { past: [], future: [], line: [] }, { say: "Back at the start." });
    });
  }

  undo(): void {
    this.enqueue(async (screen) => {
      const { past, future } = this.state.value;
      if (screen?.win?.kind === "safe") return this.show(this.moves, {}, { say: "Claim taken back." });
      const keep = screen?.undo_to ?? null;
      const target = past.at(-1) ?? (keep === null ? null : this.moves.slice(0, keep));
      if (!target) return this.refuse("There is nothing to undo.");
      await this.show(target, { past: past.slice(0, -1), future: [...future, this.moves] }, { say: "Undone." });
    });
  }

  redo(): void {
    this.enqueue(async () => {
      const { past, future, line } = this.state.value;
      const target = future.at(-1) ?? movesOf(line.slice(0, this.moves.length + 1));
      if (sameMoves(target, this.moves)) return this.refuse("There is nothing to redo.");
      await this.show(target, { past: [...past, this.moves], future: future.slice(0, -1) }, { say: "Redone." });
    });
  }

  /** Makes `thread` current, or else the next one. */
  switchTo(thread?: number): void {
    this.enqueue((screen) => {
      if (!screen) return;
      const current = thread ?? (this.state.value.current + 1) % screen.threads.length;
      const view = screen.threads[current];
      if (!view || current === this.state.value.current) return;
      this.state.update({ current, selectedLine: null, refusal: null });
      this.app.announce(
        `${view.name} is current. ${view.blocked?.text ?? (view.active_line ? `Line ${view.active_line}.` : view.status)}`,
      );
    });
  }

  claim(): void {
    this.enqueue(() =>
      this.ask("The solver is trying every schedule…", async (signal) => {
        const claim = await this.app.core.ask("claim", this.position(), signal);
        if (!claim.screen) return this.refuse(claim.text);
        this.state.update({ screen: claim.screen, refusal: null });
        this.app.announce(claim.text);
        this.writeAddress(true);
      }),
    );
  }

  markHinted(): void {
    if (this.state.value.screen?.win) return;
    this.state.update({ hinted: true });
    this.writeAddress(true);
  }

  toggleMap(): void {
    this.state.update({ mapOpen: !this.state.value.mapOpen });
    this.writeAddress(true);
  }

  stopSearch(): void {
    this.search.cancel();
    this.state.update({ searching: null });
  }

  /** Actions wait their turn, so that no key is lost however fast the player is. */
  private enqueue(action: (screen: Screen | null) => Promise<void> | void): void {
    const count = (change: number): void => this.state.update({ pending: this.state.value.pending + change });
    count(1);
    this.queue = this.queue
      .then(() => action(this.state.value.screen))
      .catch((error: unknown) => this.app.report(error, () => this.enqueue(action)))
      .finally(() => count(-1));
  }

  private async apply(control: Control): Promise<void> {
    const [first, second] = control.options;
    if (!first) this.refuse(control.reason ?? "That move can’t be made now.");
    else if (second) this.state.update({ choice: control });
    else await this.act([...this.moves, ...first.moves]);
  }

  private async act(moves: Move[], say?: string): Promise<void> {
    if (sameMoves(moves, this.moves)) return this.show(moves, {}, { say });
    await this.show(moves, { past: [...this.state.value.past, this.moves], future: [] }, { say });
  }

  private async show(moves: Move[], change: Partial<PlayState>, { say = "", replace = false }): Promise<void> {
    const screen = await this.app.core.ask("position", this.position(moves));
    const { line, current } = this.state.value;
    const takenBack =
      screen.moves.length < line.length && sameMoves(screen.moves, movesOf(line.slice(0, screen.moves.length)));
    this.stopSearch();
    this.state.update({
      screen,
      error: null,
      refusal: null,
      choice: null,
      current: Math.min(current, screen.threads.length - 1),
      line: takenBack ? line : screen.history,
      ...change,
    });
    this.app.dismiss((notice) => notice.retry !== undefined);
    this.app.announce(`${say} ${screen.announcement}`.trim());
    this.writeAddress(replace);
    if (screen.ask_solver) this.judge();
  }

  private judge(): void {
    this.ask("The solver is looking at this position…", async (signal) => {
      const screen = await this.app.core.ask("judge", this.position(), signal);
      const isNews = screen.announcement !== this.state.value.screen?.announcement;
      // A remark on the moves that were asked for outlives the solver's answer on those that were made.
      this.state.update({ screen: { ...screen, message: screen.message ?? this.state.value.screen?.message ?? null } });
      if (isNews) this.app.announce(screen.announcement);
    });
  }

  /** Runs a search beside the queue, so that the player can go on. The next position cancels it. */
  private ask(searching: string, work: (signal: AbortSignal) => Promise<void>): void {
    const signal = this.search.start();
    this.state.update({ searching });
    this.app.attempt(() => work(signal).finally(() => signal.aborted || this.state.update({ searching: null })));
  }

  private refuse(refusal: string): void {
    this.state.update({ refusal });
    this.app.announce(refusal);
  }

  private writeAddress(replace: boolean): void {
    if (!this.onStage) return;
    const { hinted, mapOpen, screen } = this.state.value;
    const flag = (set: boolean): string => (set ? "1" : "");
    const params = {
      moves: movesParam(this.moves),
      hinted: flag(hinted),
      map: flag(mapOpen),
      claimed: flag(screen?.win?.kind === "safe"),
    };
    this.app.router.record(levelAddress("level", this.name, params), replace);
  }
}
