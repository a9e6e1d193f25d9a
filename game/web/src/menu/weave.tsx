// The menu's picture: threads that run in their lanes and cross over one another.
import type { JSX } from "preact";
import { threadClass } from "../ui/words";

/** The lane of each thread at each stage. */
const stages = [
  [0, 1, 2, 3],
  [0, 1, 2, 3],
  [1, 0, 2, 3],
  [2, 0, 1, 3],
  [3, 1, 0, 2],
  [3, 2, 0, 1],
  [2, 3, 1, 0],
  [1, 3, 2, 0],
  [0, 2, 3, 1],
  [0, 2, 3, 1],
];
const x = (stage: number): number => 16 + stage * 62;
const y = (stage: number, thread: number): number => 20 + (stages[stage]?.[thread] ?? 0) * 34;

function Strand({ stage, thread }: { stage: number; thread: number }): JSX.Element {
  const [from, to] = [y(stage - 1, thread), y(stage, thread)];
  const middle = (x(stage - 1) + x(stage)) / 2;
  const path = `M${x(stage - 1)} ${from}C${middle} ${from} ${middle} ${to} ${x(stage)} ${to}`;
  return (
    <g class={threadClass(thread)}>
      <path class="weave-gap" d={path} />
      <path class="weave-strand" d={path} />
    </g>
  );
}

export function Weave(): JSX.Element {
  const threads = [0, 1, 2, 3];
  const beads = [0, 3, 6, 9];
  return (
    <svg class="weave" viewBox="0 0 590 142" aria-hidden="true">
      {stages
        .slice(1)
        .map((_, before) =>
          (before % 2 ? threads : threads.toReversed()).map((thread) => (
            <Strand key={`${before} ${thread}`} stage={before + 1} thread={thread} />
          )),
        )}
      {beads.map((stage, thread) => (
        <g
          key={thread}
          class={`weave-bead ${threadClass(thread)}`}
          transform={`translate(${x(stage)} ${y(stage, thread)})`}
        >
          <circle r="14" />
          <text dy="5">{thread + 1}</text>
        </g>
      ))}
    </svg>
  );
}
