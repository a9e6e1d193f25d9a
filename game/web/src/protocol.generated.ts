// Generated from game/api, which explains each field. Build the target page_types to renew it.

export interface Api {
  "menu": { request: Empty; response: Menu };
  "source": { request: SourceRequest; response: LevelFile };
  "stamp": { request: Empty; response: Stamp };
  "progress-export": { request: Empty; response: Progress };
  "progress-import": { request: ProgressImportRequest; response: ImportedProgress };
  "position": { request: Position; response: Screen };
  "judge": { request: Position; response: Screen };
  "claim": { request: Position; response: Claim };
  "hint": { request: HintRequest; response: Hints };
  "map": { request: Position; response: StateMap };
  "manual": { request: Empty; response: Manual };
  "manual-search": { request: ManualSearchRequest; response: FoundEntries };
  "language": { request: Empty; response: Language };
  "repair-open": { request: RepairOpenRequest; response: RepairTask };
  "repair-hint": { request: RepairHintRequest; response: RepairHints };
  "repair": { request: RepairRequest; response: RepairVerdict };
  "workshop-parse": { request: Draft; response: ParsedDraft };
  "workshop": { request: Draft; response: WorkshopReport };
  "ctf-menu": { request: Empty; response: CtfMenu };
  "ctf-puzzle": { request: CtfPuzzleRequest; response: PuzzleView };
  "ctf-hint": { request: CtfHintRequest; response: PuzzleHints };
  "ctf-watch": { request: CtfWatchRequest; response: MatchView };
  "ctf-outcomes": { request: Pairing; response: Outcomes };
  "program": { request: ProgramRequest; response: ProgramReport };
  "why": { request: Position; response: WhyItBroke };
  "endless": { request: EndlessRequest; response: EndlessMenu };
  "cancel": { request: CancelRequest; response: Empty };
  "quit": { request: Empty; response: Empty };
}

export interface Attack {
  level: LevelRef;
  moves: string[];
}

export interface Blocked {
  text: string;
  on: string;
  by: number[];
}

export interface BoardEntry {
  id: string;
  summary: string;
}

export interface Box {
  id: number;
  kind: BoxKind;
  type: string;
  label: string;
  summary: string;
  fields: BoxField[];
  garbage: boolean;
}

export interface BoxField {
  name: string;
  type: string;
  value: string;
  was: string | null;
  target?: number;
  history: KeptWrite[];
}

export type BoxKind = "object" | "collection" | "task" | "library";

export interface CancelRequest {
  job: string;
}

export interface Cause {
  switch_before: number | null;
  accesses: RacingAccess[];
  text: string;
}

export type Change = "same" | "removed" | "added";

export interface Choice {
  team: Team;
  player: number;
  share: number;
  route: [number, number][];
  stuck: boolean;
}

export interface Claim {
  result: ClaimResult;
  text: string;
  screen: Screen | null;
}

export type ClaimResult = "true" | "false" | "unknown";

export interface Control {
  options: Option[];
  reason: string | null;
  prompt: string | null;
}

export type ControlName = "advance" | "advance_inside" | "wake" | "write_through" | "stale" | "hoist";

export interface Controls {
  advance: Control;
  advance_inside: Control;
  wake: Control;
  write_through: Control;
  stale: Control;
  hoist: Control;
}

export interface CtfHintRequest {
  puzzle: string;
  picks: number[];
  depth: number;
}

export interface CtfMenu {
  puzzles: PuzzleEntry[];
  boards: BoardEntry[];
  strategies: Strategy[];
  default_quantum: number;
  max_quantum: number;
}

export interface CtfPuzzleRequest {
  puzzle: string;
  picks: number[];
  hinted?: boolean;
  preview?: boolean;
}

export interface CtfWatchRequest {
  board: string;
  red: string;
  blue: string;
  quantum: number;
  seed?: number;
  outcome?: string;
}

export interface DeadEndHint {
  text: string;
  back_to: number;
  kind: "dead-end";
}

export interface DiffLine {
  change: Change;
  tokens: Token[];
}

export interface Draft {
  text: string;
  name?: string;
  entry?: string;
}

export type Empty = Record<never, never>;

export interface Ending {
  outcome: Outcome;
  text: string;
  rounds: number;
}

export interface EndlessLevel {
  id: string;
  label: string;
  title: string;
  result: MenuResult | null;
  repair: RepairStatus | null;
  error: string | null;
  difficulty: number;
}

export interface EndlessMenu {
  today: EndlessLevel;
  run: EndlessLevel[];
}

export interface EndlessRequest {
  date: string;
}

export interface Example {
  id: string;
  title: string;
  code: Token[][];
}

export interface Failure {
  error: Fault;
}

export type FailureKind = "bad-request" | "not-found" | "bad-level" | "cancelled" | "internal";

export interface Fault {
  kind: FailureKind;
  message: string;
  problem?: Problem;
}

export interface Field {
  width: number;
  height: number;
  quantum: number;
  teams: Sides;
}

export interface FoundEntries {
  ids: string[];
}

export interface HintRequest {
  level: LevelRef;
  moves: string[];
  hinted?: boolean;
  preview?: boolean;
  depth: number;
  plan?: Plan | null;
}

export interface Hints {
  hints: (TextHint | ThreadHint | MoveHint | TraceHint | DeadEndHint)[];
  more: boolean;
  plan: Plan | null;
}

export interface HistoryEntry {
  move: string;
  kind: MoveKind;
  thread: number;
  line: number;
  text: string;
  changes: string[];
  continues: boolean;
  thread_name?: string;
}

export interface ImportedProgress {
  progress: ProgressFile;
  unsaved: string | null;
  left_out: string[];
}

export type InlineKind = "text" | "code";

export interface InlineLink {
  text: string;
  id: string;
  kind: "link";
}

export interface InlineText {
  text: string;
  kind: InlineKind;
}

export interface Instruction {
  kind: InstructionKind;
  text: string;
  subject: string;
  shared: boolean;
  status: InstructionStatus;
}

export type InstructionKind = "read" | "compute" | "write" | "call" | "test";

export type InstructionStatus = "done" | "next" | "later";

export interface KeptWrite {
  value: string;
  visible_to: number[];
  picks: Pick[];
}

export interface Language {
  words: Word[];
  template: string;
  program_template: string;
}

export interface LevelFile {
  name: string;
  text: string;
}

export interface LevelLink {
  id: string;
  label: string;
  title: string;
}

export interface LevelRef {
  id?: string;
  text?: string;
  name?: string;
  attempt?: string;
  entry?: string;
}

export interface LevelView {
  id: string | null;
  revision: string;
  label: string;
  chapter: string;
  title: string;
  objective: string;
  hint: string | null;
  tutorial: string[];
  warnings: Problem[];
  rules: Rule[];
  uses: Uses;
  globals: Line[];
  invariants: Line[];
  is_program?: boolean;
  has_heap?: boolean;
}

export interface Line {
  number: number;
  tokens: Token[];
  tooltip: Tooltip | null;
  mark?: LineMark;
  starts_method?: boolean;
  run_index?: number;
}

export type LineMark = "active" | "caller";

export interface Manual {
  categories: ManualCategory[];
}

export interface ManualCategory {
  id: string;
  title: string;
  entries: ManualEntry[];
}

export interface ManualEntry {
  id: string;
  title: string;
  summary: string;
  body: ((InlineText | InlineLink)[])[];
  dotnet: (InlineText | InlineLink)[] | null;
  example: Example | null;
}

export interface ManualSearchRequest {
  query: string;
}

export interface MapEdge {
  from: number;
  to: number;
  thread: number;
  text: string;
  on_path: boolean;
  on_loop: boolean;
}

export interface MapState {
  id: number;
  depth: number;
  region: Region;
  win: WinKind | null;
  distance: number | null;
  description: string[];
  moves: string[];
  has_more: boolean;
  on_loop: boolean;
  way?: string[];
  way_states?: number[];
}

export interface MatchView {
  field: Field;
  tries: Try[];
  turns: Turn[];
  round: number;
  outcome: Outcome | null;
  result: string;
}

export interface Measure {
  label: string;
  value: string;
}

export interface Menu {
  title: string;
  chapters: MenuChapter[];
  next: LevelLink | null;
  start: string | null;
  watched: boolean;
  start_moves?: string[];
}

export interface MenuChapter {
  id: string;
  title: string;
  summary: string;
  levels: MenuLevel[];
}

export interface MenuLevel {
  id: string;
  label: string;
  title: string;
  result: MenuResult | null;
  repair: RepairStatus | null;
  error: string | null;
}

export interface MenuResult {
  moves: number | null;
  hinted: boolean;
  unaided_moves?: number;
  par: number | null;
}

export interface MoveHint {
  text: string;
  thread: number;
  line: number;
  control: ControlName | "swap";
  run_index: number | null;
  option: number;
  moves: string[];
  kind: "move";
}

export type MoveKind = "step" | "wake" | "write-through" | "swap" | "hoist";

export interface NamedValue {
  name: string;
  value: string;
}

export interface NamedWarning {
  message: string;
  line: number;
  column: number;
  end_line: number;
  end_column: number;
  name: string;
}

export interface News {
  progress_changed?: boolean;
  notice?: string;
}

export interface Option {
  label: string;
  moves: string[];
}

export type Outcome = "red" | "blue" | "draw";

export interface Outcomes {
  outcomes: Ending[];
  complete: boolean;
  states: number;
}

export interface OutputLine {
  thread: number;
  text: string;
}

export interface Pairing {
  board: string;
  red: string;
  blue: string;
  quantum: number;
}

export interface ParsedDraft {
  title: string;
  errors: Problem[];
  warnings: Problem[];
  is_program?: boolean;
  tests: string[];
}

export interface Pick {
  thread: number;
  label: string;
  moves: string[];
}

export interface PickHint {
  text: string;
  player: number;
  kind: "pick";
}

export interface Plan {
  moves: string[];
  loop?: number | null;
}

export type PlayOutcome = "won" | "lost" | "open";

export interface Position {
  level: LevelRef;
  moves: string[];
  hinted?: boolean;
  preview?: boolean;
}

export interface Problem {
  message: string;
  line: number;
  column: number;
  end_line: number;
  end_column: number;
}

export interface ProgramFile {
  name: string;
  text: string;
}

export interface ProgramProblem {
  message: string;
  line: number;
  column: number;
  end_line: number;
  end_column: number;
  file: string;
}

export interface ProgramReport {
  errors: ProgramProblem[];
  tests: string[];
  verdict: Verdict | null;
  win: WinKind | null;
  text: string;
  states: number;
}

export interface ProgramRequest {
  files: ProgramFile[];
  entry?: string;
}

export interface Progress {
  progress: ProgressFile;
  unsaved: string | null;
}

export interface ProgressFile {
  version: number;
  levels: Record<string, Result>;
  repairs?: Record<string, RepairResult>;
}

export interface ProgressImportRequest {
  progress?: unknown;
  text?: string;
}

export interface PuzzleEntry {
  id: string;
  title: string;
  objective: string;
  result: PuzzleResult | null;
}

export interface PuzzleHints {
  hints: (TextHint | PickHint | ScheduleHint | DeadEndHint)[];
  more: boolean;
}

export interface PuzzleLink {
  id: string;
  title: string;
}

export interface PuzzleResult {
  rounds: number;
  par: number | null;
  hinted: boolean;
  unaided_rounds?: number;
}

export interface PuzzleView {
  title: string;
  objective: string;
  hint: string | null;
  picks: number[];
  refusal: string | null;
  match: MatchView;
  choices: Choice[];
  win: PuzzleWin | null;
}

export interface PuzzleWin {
  par: number | null;
  hinted: boolean;
  preview: boolean;
  lesson: string;
  next: PuzzleLink | null;
}

export interface RacingAccess {
  thread: number;
  move: number | null;
  line: number;
  text: string;
}

export type Region = "win" | "alive" | "dead" | "unknown" | "end";

export interface RepairHint {
  text: string;
  lines: number[];
  diff: DiffLine[] | null;
  solution: string | null;
}

export interface RepairHintRequest {
  level: LevelRef;
  text: string;
  depth: number;
}

export interface RepairHints {
  hints: RepairHint[];
  more: boolean;
}

export interface RepairOpenRequest {
  level: LevelRef;
}

export type RepairOutcome = "accepted" | "attacked" | "refused" | "error" | "unknown";

export interface RepairProblem {
  message: string;
  line: number;
  column: number;
  end_line: number;
  end_column: number;
  rule: string | null;
}

export interface RepairRequest {
  level: LevelRef;
  text: string;
  hinted?: boolean;
}

export interface RepairResult {
  hinted: boolean;
}

export type RepairStatus = "open" | "repaired";

export interface RepairTask {
  title: string;
  revision: string;
  task: string;
  text: string;
  rules: string[];
  repaired: boolean;
  is_program?: boolean;
}

export interface RepairVerdict {
  result: RepairOutcome;
  text: string;
  problems: RepairProblem[];
  attack: Attack | null;
  states: number | null;
}

export interface Result {
  moves: number | null;
  hinted: boolean;
  unaided_moves?: number;
}

export interface Rule {
  text: string;
  manual: string;
  label: string;
}

export interface RunEntry {
  line: number;
  text: string;
  up: Control;
  down: Control;
}

export interface ScheduleHint {
  text: string;
  picks: number[];
  kind: "schedule";
}

export interface Screen {
  level: LevelView;
  moves: string[];
  outcome: PlayOutcome;
  message: string | null;
  back_to: number | null;
  undo_to: number | null;
  ask_solver: boolean;
  threads: ThreadView[];
  shared: SharedVariable[];
  output: OutputLine[];
  history: HistoryEntry[];
  announcement: string;
  win: Win | null;
  objects: Box[];
  tasks: WaitingTask[];
}

export type SharedKind = "variable" | "object" | "constant";

export interface SharedVariable {
  name: string;
  type: string;
  value: string;
  was: string | null;
  target?: number;
  kind: SharedKind;
  tooltip: Tooltip;
  history: KeptWrite[];
}

export interface Side {
  flag: [number, number];
  players: [number, number][];
  strategy: Strategy;
}

export interface Sides {
  red: Side;
  blue: Side;
}

export interface SourceRequest {
  level: LevelRef;
}

export interface StackFrame {
  method: string;
  file: string;
  line: number;
  text: string;
}

export interface Stamp {
  stamp: string;
}

export interface StateMap {
  states: MapState[];
  edges: MapEdge[];
  threads: string[];
  path: number[];
  whole: boolean;
  text: string;
}

export interface Strategy {
  name: string;
  summary: string;
  uses_quantum: boolean;
}

export type Team = "red" | "blue";

export interface Temporary {
  name: string;
  of: string;
  value: string;
}

export interface TextHint {
  text: string;
  kind: TextHintKind;
}

export type TextHintKind = "written" | "distance" | "unknown" | "won" | "safe";

export interface ThreadHint {
  text: string;
  thread: number;
  kind: "thread";
}

export interface ThreadLine {
  thread: number;
  line: number;
}

export type ThreadStatus = "ready" | "blocked" | "ended" | "not-started";

export interface ThreadView {
  name: string;
  status: ThreadStatus;
  background: boolean;
  in_critical_section: boolean;
  blocked: Blocked | null;
  lines: Line[];
  active_line: number | null;
  mid_statement: boolean;
  expansion: Instruction[];
  locals: Variable[];
  temporaries: Temporary[];
  cache: NamedValue[];
  hoisted: NamedValue[];
  run: RunEntry[];
  controls: Controls;
  stack: StackFrame[];
}

export interface Token {
  kind: TokenKind;
  text: string;
  active?: boolean;
}

export type TokenKind = "plain" | "keyword" | "type" | "builtin" | "number" | "string" | "comment" | "shared" | "constant" | "method";

export interface Tooltip {
  text: string;
  manual: string;
}

export interface TraceHint {
  text: string;
  steps: HistoryEntry[];
  loop: number | null;
  kind: "trace";
}

export interface Try {
  team: Team;
  player: number;
  from: [number, number];
  to: [number, number];
  text: string;
}

export interface Turn {
  round: number;
  team: Team;
  begin: number;
  end: number;
  text: string;
}

export interface Uses {
  context_switch: boolean;
  advance_inside: boolean;
  expand: boolean;
  wake: boolean;
  write_through: boolean;
  swap: boolean;
  stale: boolean;
  hoist: boolean;
  claim: boolean;
}

export interface Variable {
  name: string;
  type: string;
  value: string;
  was: string | null;
  target?: number;
}

export type Verdict = "winnable" | "safe" | "unknown";

export interface WaitingTask {
  name: string;
  awaits: string;
  resumes: string;
  line: Line;
  target?: number;
}

export interface WhyItBroke {
  summary: string;
  causes: Cause[];
}

export interface Win {
  kind: WinKind | "safe";
  title: string;
  explanation: string;
  manual: string;
  threads: number[];
  lines: ThreadLine[];
  cites_lines: boolean;
  moves: number;
  par: number | null;
  hinted: boolean;
  preview: boolean;
  loop: number | null;
  states: number | null;
  lesson: string;
  source: string;
  fix: DiffLine[] | null;
  fix_proved: boolean;
  fix_note: string | null;
  can_repair: boolean;
  next: LevelLink | null;
}

export type WinKind = "failure" | "exception" | "unsafe-call" | "invariant" | "critical-section" | "deadlock" | "stuck" | "starvation" | "data-race" | "property";

export interface Word {
  name: string;
  kind: WordKind;
  signature: string;
  help: string;
  manual: string;
}

export type WordKind = "header" | "section" | "keyword" | "type" | "builtin" | "member";

export interface WorkshopReport {
  errors: Problem[];
  verdict: Verdict | null;
  text: string;
  win: WinKind | null;
  par: number | null;
  moves: string[];
  states: number;
  warnings: NamedWarning[];
  difficulty: Measure[];
}
