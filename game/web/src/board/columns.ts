// Which threads have a column of their own.
import type { Screen } from "../protocol";

/** Where threads come and go, one that has ended folds away, unless the win is its doing. */
export const isFolded = ({ level, threads, win }: Screen, thread: number): boolean =>
  level.has_heap === true && threads[thread]?.status === "ended" && !win?.threads.includes(thread);

export const columnCount = (screen: Screen): number =>
  screen.threads.filter((_, thread) => !isFolded(screen, thread)).length;

/** The first thread from `thread` on, round the board, that has a column; `thread` itself if none has. */
export function columnFrom(screen: Screen, thread: number): number {
  const order = screen.threads.map((_, step) => (thread + step) % screen.threads.length);
  return order.find((each) => !isFolded(screen, each)) ?? order[0] ?? 0;
}
