// What a view may ask the game's core, and what the core answers.
//
// The core is one function from a JSON request to a JSON response. It keeps nothing about a view:
// a position is a level and a list of moves, and a view undoes by asking for an earlier position.
// All strings are plain text. Lines and columns count from 1, threads from 0.

/** Each request's fields and its response. Another file adds its own by merging into this interface. */
export interface Api {
  menu: { request: Empty; response: Menu };
  position: { request: Position; response: Screen };
  manual: { request: Empty; response: Manual };
  language: { request: Empty; response: Language };
  /** A level's whole file, to start from in the Workshop. */
  source: { request: { level: LevelRef }; response: { name: string; text: string } };
  /** Changes whenever a file given to `play PATH` does. */
  stamp: { request: Empty; response: { stamp: string } };
  "progress-export": { request: Empty; response: { progress: ProgressFile } };
  /** Merges into what is there. */
  "progress-import": { request: { progress: unknown }; response: { progress: ProgressFile } };
  "repair-open": { request: { level: LevelRef }; response: RepairTask };
  "repair-hint": { request: { level: LevelRef; text: string; depth: number }; response: RepairHints };
  /** Errors only, with no search: for every keystroke. */
  "workshop-parse": { request: { text: string }; response: { title: string; errors: Problem[] } };

  // These search, so they may take long, and can be cancelled.
  /** The same screen with what only the solver can tell. Send it when `Screen.ask_solver` is set. */
  judge: { request: Position; response: Screen };
  hint: { request: Position & { depth: number; plan?: Plan | null }; response: Hints };
  claim: { request: Position; response: Claim };
  repair: { request: { level: LevelRef; text: string; hinted?: boolean }; response: RepairVerdict };
  workshop: { request: { text: string }; response: WorkshopReport };
  /** Before a win this is a hint, so set `hinted` from then on. */
  map: { request: Position; response: StateMap };

  // Only the local server answers these.
  cancel: { request: { job: string }; response: Empty };
  quit: { request: Empty; response: Empty };
}

export type Empty = Record<never, never>;
export type RequestType = keyof Api;

/** The local server takes one as the body of `POST api`, with `Content-Type: application/json`. */
export type Request<T extends RequestType = RequestType> = T extends RequestType
  ? { type: T; /** Any unique name, by which `cancel` can stop it. */ job?: string } & Api[T]["request"]
  : never;

export type Response<T extends RequestType = RequestType> = Api[T]["response"] & {
  /** A view that keeps the progress itself should now export and save it. */
  progress_changed?: true;
  /** Something to tell the player once, such as that a damaged progress file was set aside. */
  notice?: string;
};

/** Any request may get this in place of its response. */
export interface Failure {
  error: {
    kind: "bad-request" | "not-found" | "bad-level" | "cancelled" | "internal";
    message: string;
    problem?: Problem;
  };
}

/** A message about a range of a text. Columns count characters; line 0 means no place. */
export interface Problem {
  message: string;
  line: number;
  column: number;
  end_line: number;
  end_column: number;
}

// ---- Positions

/** A level by its id or its text. With `attempt`, that code under the level's headers, as Repair attacks it. */
export type LevelRef = ({ id: string } | { text: string; name?: string }) & { attempt?: string };

/** Short, such as "0", "1:3", "w1", "c0:x" or "s0:1". It never holds a dot or white space. */
export type Move = string;

export interface Position {
  level: LevelRef;
  moves: Move[];
  /** Additional Hints or the Map were used in this attempt. */
  hinted?: boolean;
  /** A win here is only being shown, so it is not saved. */
  preview?: boolean;
}

// ---- The menu and progress

export interface Result {
  /** The fewest moves; null for a true claim of safety. */
  moves: number | null;
  /** Every win so far used hints. */
  hinted: boolean;
}

export interface ProgressFile {
  version: 1;
  levels: Record<string, Result>;
  repairs?: Record<string, { hinted: boolean }>;
}

export interface LevelLink {
  id: string;
  label: string;
  title: string;
}

export interface MenuLevel extends LevelLink {
  /** Null until won; so is all that would tell whether the level is safe. */
  result: (Result & { par: number | null }) | null;
  repair: "open" | "repaired" | null;
  /** Why a file given to `play PATH` can't be played. */
  error: string | null;
}

export interface Menu {
  title: string;
  chapters: { id: string; title: string; summary: string; levels: MenuLevel[] }[];
  /** The first level that is not yet won. */
  next: LevelLink | null;
  /** The level to open at once, when `play` was given one file. */
  start: string | null;
  /** Levels come from files that may change: poll `stamp`. */
  watched: boolean;
}

// ---- The level screen

export type TokenKind =
  "plain" | "keyword" | "type" | "builtin" | "number" | "string" | "comment" | "shared" | "constant" | "method";

/** A line's tokens, joined, are its text. */
export interface Token {
  kind: TokenKind;
  text: string;
  /** Part of the statement that the thread stands at. */
  active?: true;
}

export interface Tooltip {
  text: string;
  /** The id of a Manual entry. */
  manual: string | null;
}

export interface Line {
  /** In the level's file. */
  number: number;
  tokens: Token[];
  /** Null only on a blank line. */
  tooltip: Tooltip | null;
  /** The thread's statement starts here, or a call that it is inside does. */
  mark?: "active" | "caller";
  /** The first line of a method that the thread calls. Methods follow the thread's own lines. */
  starts_method?: true;
  /** An index into `ThreadView.run`. Lines come in the run's present order. */
  run_index?: number;
}

/** Append `moves` to the position. */
export interface Option {
  label: string;
  moves: Move[];
}

/** No option: refused, for `reason`. One: do it. More: ask the player `prompt`. */
export interface Control {
  options: Option[];
  reason: string | null;
  prompt: string | null;
}

export type ControlName = "advance" | "advance_inside" | "wake" | "write_through";

export interface Variable {
  name: string;
  type: string;
  value: string;
  /** What it was before the last action, if that changed it. */
  was: string | null;
}

export interface SharedVariable extends Variable {
  kind: "variable" | "object" | "constant";
  tooltip: Tooltip;
}

/** One of the Read, Compute and Write instructions that Expand shows. */
export interface Instruction {
  kind: "read" | "compute" | "write" | "call" | "test";
  /** Such as "t1 = counter". */
  text: string;
  /** It is a shared access, and so takes a step of its own. */
  shared: boolean;
  /** `next` ones run in the thread's next step. */
  status: "done" | "next" | "later";
}

/** A statement that the thread has yet to finish, in the run where it stands. */
export interface RunEntry {
  line: number;
  text: string;
  up: Control;
  down: Control;
}

export interface ThreadView {
  name: string;
  status: "ready" | "blocked" | "ended" | "not-started";
  background: boolean;
  in_critical_section: boolean;
  /** `text` is a whole sentence; `on` names an object or a condition, and `by` the threads to wait for. */
  blocked: { text: string; on: string; by: number[] } | null;
  lines: Line[];
  active_line: number | null;
  /** It has taken some steps of its statement, but not all. */
  mid_statement: boolean;
  expansion: Instruction[];
  locals: Variable[];
  /** `name` is as in `expansion`, and `of` is the source that it holds the value of. */
  temporaries: { name: string; of: string; value: string }[];
  /** Oldest first. */
  cache: { name: string; value: string }[];
  run: RunEntry[];
  controls: Record<ControlName, Control>;
}

export interface HistoryEntry {
  move: Move;
  kind: "step" | "wake" | "write-through" | "swap";
  thread: number;
  line: number;
  text: string;
  changes: string[];
  /** It carries on the statement of the entry before it. */
  continues: boolean;
}

export type WinKind =
  "failure" | "exception" | "unsafe-call" | "invariant" | "critical-section" | "deadlock" | "stuck" | "starvation";

export interface DiffLine {
  change: "same" | "removed" | "added";
  tokens: Token[];
}

export interface Win {
  kind: WinKind | "safe";
  title: string;
  explanation: string;
  manual: string;
  /** The threads that the win is about. */
  threads: number[];
  moves: number;
  par: number | null;
  hinted: boolean;
  /** For starvation, the index into `history` at which the loop starts. */
  loop: number | null;
  /** For a true claim, how many states the proof covered. */
  states: number | null;
  lesson: string;
  source: string;
  /** The level's code against its proved repair. */
  fix: DiffLine[] | null;
  can_repair: boolean;
  next: LevelLink | null;
}

export interface LevelView {
  id: string | null;
  label: string;
  chapter: string;
  title: string;
  objective: string;
  /** The hint under the objective. The rest are Additional Hints. */
  hint: string | null;
  tutorial: string[];
  /** What the level assumes or allows, such as its goals and its caches. */
  rules: (Tooltip & { label: string })[];
  /** Show a control only if the level can use it. */
  uses: Record<"context_switch" | "advance_inside" | "expand" | "wake" | "write_through" | "swap" | "claim", boolean>;
  /** The `GLOBAL` section without its methods, and the `INVARIANT` section. */
  globals: Line[];
  invariants: Line[];
}

export interface Screen {
  level: LevelView;
  /** Those asked for, up to the first that is illegal; `message` then says why. */
  moves: Move[];
  /** `lost`: the program has ended or no move remains. */
  outcome: "open" | "won" | "lost";
  /** A remark on this position: why it is lost, why a loop is unfair, that no win is left. */
  message: string | null;
  /** With no win left, how many moves to keep to have one again. */
  back_to: number | null;
  /** How many moves to keep to undo the last action, for a view that came here by a link. */
  undo_to: number | null;
  ask_solver: boolean;
  threads: ThreadView[];
  shared: SharedVariable[];
  output: { thread: number; text: string }[];
  history: HistoryEntry[];
  /** The last action and its result, for a screen reader. */
  announcement: string;
  win: Win | null;
}

// ---- Additional Hints and the claim

/** The trace that hints are following, from the level's start. Send the last one back with each `hint`. */
export interface Plan {
  moves: Move[];
  loop: number | null;
}

export type Hint = { text: string } & (
  | { kind: "written" | "distance" | "unknown" | "won" }
  | { kind: "thread"; thread: number }
  | {
      kind: "move";
      thread: number;
      line: number;
      /** `swap` is `run[run_index].up`. */
      control: ControlName | "swap";
      run_index: number | null;
      /** An index into that control's options, and the option's moves. */
      option: number;
      moves: Move[];
    }
  /** The moves that remain. `loop` is an index into them. */
  | { kind: "trace"; steps: HistoryEntry[]; loop: number | null }
  /** No win is left; keep `back_to` moves to have one. */
  | { kind: "dead-end"; back_to: number }
  /** No win exists, so claim it. */
  | { kind: "safe" }
);

/** The first `depth` hints for the position. Each press asks for one more; after a move, ask again. */
export interface Hints {
  hints: Hint[];
  more: boolean;
  plan: Plan | null;
}

export interface Claim {
  result: "true" | "false" | "unknown";
  text: string;
  /** For a true claim, the position with its win. */
  screen: Screen | null;
}

// ---- The Manual and the language

export type Inline = { kind: "text" | "code"; text: string } | { kind: "link"; text: string; id: string };

export interface ManualEntry {
  id: string;
  title: string;
  summary: string;
  body: Inline[][];
  /** Where the model differs from .NET. */
  dotnet: Inline[] | null;
  /** A tiny level to try: play it as `{ id }`. */
  example: { id: string; title: string; code: Token[][] } | null;
}

export interface Manual {
  categories: { id: string; title: string; entries: ManualEntry[] }[];
}

export interface Word {
  /** As written, such as "lock" or "Monitor.Enter". A member of an object is its name alone, such as "Enqueue". */
  name: string;
  kind: "header" | "section" | "keyword" | "type" | "builtin" | "member";
  signature: string;
  help: string;
  manual: string | null;
}

export interface Language {
  words: Word[];
  /** A small level to start from. */
  template: string;
}

// ---- Repair

export interface RepairTask {
  title: string;
  task: string;
  /** The level's code, without its headers. */
  text: string;
  rules: string[];
  repaired: boolean;
}

export interface RepairHints {
  /** `lines` are in the text that was sent. The last hint has the whole repair as `solution`. */
  hints: { text: string; lines: number[]; diff: DiffLine[] | null; solution: string | null }[];
  more: boolean;
}

export interface RepairVerdict {
  result: "accepted" | "attacked" | "refused" | "error" | "unknown";
  text: string;
  /** The error, or the broken rule and its line. */
  problems: (Problem & { rule: string | null })[];
  /** Play it with `position`, a move at a time, and `judge` its end. */
  attack: { level: LevelRef; moves: Move[] } | null;
  states: number | null;
}

// ---- Workshop

export interface WorkshopReport {
  errors: Problem[];
  /** Null when there are errors. */
  verdict: "winnable" | "safe" | "unknown" | null;
  text: string;
  win: WinKind | null;
  par: number | null;
  /** A shortest win. */
  moves: Move[];
  states: number;
  /** A wrong `Expect` or `Par` is among them, by those names in lower case. */
  warnings: (Problem & { name: string })[];
  difficulty: { label: string; value: string }[];
}

// ---- Map

export interface MapState {
  /** Its index in `states`. A move that ends the program leads to a state of its own here. */
  id: number;
  depth: number;
  /** `dead`: no win is left. `unknown`: a cut or a limit hides the answer. `end`: the program ended with no win. */
  region: "win" | "alive" | "dead" | "unknown" | "end";
  win: WinKind | null;
  /** Moves to the nearest win. */
  distance: number | null;
  /** Where each thread stands, then the shared values. */
  description: string[];
  /** The whole position that a click goes to. */
  moves: Move[];
  /** It has moves to states that are not shown. */
  has_more: boolean;
}

export interface StateMap {
  states: MapState[];
  edges: { from: number; to: number; thread: number; text: string; on_path: boolean }[];
  threads: string[];
  /** The shown states that the player went through, in order. The last is where the player is. */
  path: number[];
  /** False when only the part around the player is shown. */
  whole: boolean;
  text: string;
}
