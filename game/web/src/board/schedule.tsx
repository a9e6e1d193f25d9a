// A list of moves as a timeline, with a lane for each thread and one line stitched through them.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Cause, HistoryEntry, ThreadView } from "../protocol";
import { arrowsAmong } from "../ui/keys";
import { classes, threadClass } from "../ui/words";

interface Props {
  label: string;
  threads: ThreadView[];
  entries: HistoryEntry[];
  /** How many of the entries have happened. */
  done: number;
  loop?: number | null;
  /** Takes the number of entries to keep. */
  onPick?: (count: number) => void;
  /** Keep the latest move in view. */
  follows?: boolean;
  /** Why it broke. Each has its letter in the timeline. */
  causes?: Cause[];
}

const kindNames = { step: "", wake: "wakeup", "write-through": "write-through", swap: "reorder", hoist: "hoist" };

function Lanes({
  lanes,
  entry,
  before,
  after,
}: {
  lanes: number;
  entry: HistoryEntry;
  before?: HistoryEntry;
  after?: HistoryEntry;
}): JSX.Element {
  const x = entry.thread + 0.5;
  // Each row draws its half of the curves to the moves before and after it.
  const half = (other: HistoryEntry | undefined, toward: number): string => {
    const dx = ((other?.thread ?? 0) - entry.thread) / 2;
    return other ? `M${x} .5c0 ${toward / 4} ${dx / 2} ${(toward * 3) / 8} ${dx} ${toward / 2}` : "";
  };
  const stitch = half(before, -1) + half(after, 1);
  return (
    <span class="lanes" aria-hidden="true">
      <svg viewBox={`0 0 ${lanes} 1`} preserveAspectRatio="none">
        {Array.from({ length: lanes }, (_, lane) => (
          <path key={lane} class={`lane ${threadClass(lane)}`} d={`M${lane + 0.5} 0v1`} />
        ))}
        <path class="stitch" d={stitch} />
      </svg>
      <span class="bead" style={{ "--lane": entry.thread }}>
        {entry.thread + 1}
      </span>
    </span>
  );
}

/** Causes go by letters, as threads go by numbers. */
export const causeLetter = (index: number): string => String.fromCharCode(65 + (index % 26));

/** Marks a context switch that mattered. */
function Cut({ causes, before }: { causes: Cause[]; before: number }): JSX.Element | null {
  const letters = causes.flatMap((cause, index) => (cause.switch_before === before ? [causeLetter(index)] : []));
  if (letters.length === 0) return null;
  return (
    <p class="cut">
      <span class="visually-hidden">A context switch that mattered: cause </span>
      <span class="cause-letter">{letters.join(" ")}</span>
    </p>
  );
}

export function Schedule({
  label,
  threads,
  entries,
  done,
  loop = null,
  onPick,
  follows = false,
  causes = [],
}: Props): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const row = list.current?.children[Math.max(0, done - 1)];
    if (!follows || !list.current || !(row instanceof HTMLElement)) return;
    list.current.scrollTop = row.offsetTop - (list.current.clientHeight - row.offsetHeight) / 2;
  }, [done, entries.length]);
  useLayoutEffect(() => {
    const first = list.current?.querySelector(".cut, .raced")?.closest("li");
    if (list.current && first) list.current.scrollTop = first.offsetTop - list.current.clientHeight / 4;
  }, [causes.length]);
  // Moves that are still ahead may be those of threads that have yet to start.
  const lanes = entries.reduce((most, { thread }) => Math.max(most, thread + 1), threads.length);
  const raced = new Set(causes.flatMap(({ accesses }) => accesses.map(({ move }) => move)));
  const Row = onPick ? "button" : "div";
  return (
    <ol
      class="schedule"
      ref={list}
      aria-label={label}
      tabIndex={onPick ? undefined : 0}
      style={{ "--lanes": lanes }}
      onKeyDown={arrowsAmong("button")}
    >
      {entries.map((entry, index) => (
        <li
          key={index}
          class={classes(threadClass(entry.thread), {
            ahead: index >= done,
            "in-loop": loop !== null && index >= loop,
          })}
        >
          <Cut causes={causes} before={index} />
          <Row
            class={classes("move", { raced: raced.has(index) })}
            aria-current={index === done - 1 ? "step" : undefined}
            tabIndex={onPick && (index === Math.max(0, done - 1) ? 0 : -1)}
            onClick={onPick && (() => onPick(index + 1))}
          >
            <Lanes lanes={lanes} entry={entry} before={entries[index - 1]} after={entries[index + 1]} />
            <span class="move-text">
              <span class="visually-hidden">
                Move {index + 1}, {entry.thread_name ?? threads[entry.thread]?.name}
                {raced.has(index) && ", which raced"}:{" "}
              </span>
              {index === loop && <span class="tag">loop starts</span>}
              {entry.kind !== "step" && <span class="tag">{kindNames[entry.kind]}</span>}
              <code>
                {entry.continues && "… "}
                {entry.text}
              </code>
              {entry.changes.length > 0 && <small>{entry.changes.join(" · ")}</small>}
            </span>
          </Row>
        </li>
      ))}
    </ol>
  );
}
