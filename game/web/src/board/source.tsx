// A thread's lines, with its place among them, Expand, and the arrows that reorder them.
import { Fragment, type JSX } from "preact";
import type { Instruction, Line, ThreadView } from "../protocol";
import { Code, dedented } from "../ui/code";
import { Icon } from "../ui/icon";
import { useTooltip } from "../ui/tooltip";
import { classes } from "../ui/words";
import type { BoardControls } from "./controls";

interface Props {
  thread: ThreadView;
  index: number;
  expanded: boolean;
  /** This thread's side of a data race. */
  racingLine: number | undefined;
  controls: BoardControls | undefined;
}

function Expansion({ instructions }: { instructions: Instruction[] }): JSX.Element {
  return (
    <ol class="expansion" aria-label="The statement’s instructions">
      {instructions.map(({ kind, subject, shared, status }, index) => (
        <li key={index} class={status}>
          <span class="expansion-status">
            {status !== "later" && <Icon name={status === "done" ? "check" : "right"} />}
            <span class="visually-hidden">{status}: </span>
          </span>
          <b>{kind}</b>
          <code>{subject}</code>
          {shared && <small>shared</small>}
        </li>
      ))}
    </ol>
  );
}

function Arrows({ thread, index, line, controls }: Props & { line: Line; controls: BoardControls }): JSX.Element {
  const hint = controls.hintedMove;
  const arrows = thread.run.flatMap((entry, at) =>
    (entry.line === line.number ? (["up", "down"] as const) : []).map((direction) => (
      <button
        key={`${at} ${direction}`}
        type="button"
        tabIndex={-1}
        class={classes("button arrow", {
          hinted: direction === "up" && hint?.thread === index && hint.control === "swap" && hint.run_index === at,
        })}
        aria-label={`Move ${direction}: ${entry.text}`}
        title={entry[direction].reason ?? `Move ${direction}`}
        aria-disabled={entry[direction].options.length === 0}
        onClick={() => controls.swap(direction, index, at)}
      >
        <Icon name={direction} />
      </button>
    )),
  );
  return <span class="arrows">{arrows}</span>;
}

function SourceLine(props: Props & { line: Line }): JSX.Element {
  const { thread, index, line, controls } = props;
  const tooltip = useTooltip();
  const hinted = controls?.hintedMove?.thread === index && controls.hintedMove.line === line.number;
  const movable = line.run_index !== undefined && thread.run.length > 1;
  return (
    <li
      {...tooltip(line.tooltip)}
      class={classes(`line ${line.mark ?? ""}`, {
        partway: line.mark === "active" && thread.mid_statement,
        method: line.starts_method,
        selected: movable && controls?.current === index && controls.selectedLine === line.number,
        hinted,
      })}
      tabIndex={line.tooltip ? -1 : undefined}
      aria-current={line.mark === "active" ? "step" : undefined}
      onFocusIn={(event) => event.target === event.currentTarget && controls?.select(index, line.number)}
    >
      <span class="line-number" title={`Line ${line.number} of the text`}>
        {line.number}
      </span>
      <span class="rail" />
      <span class="line-text">
        <Code tokens={line.tokens} />
      </span>
      {hinted && (
        <span class="line-hint">
          <Icon name="hint" />
          <span class="visually-hidden">The hinted move is here.</span>
        </span>
      )}
      {props.racingLine === line.number && <span class="tag bad racing">races</span>}
      {movable && controls && <Arrows {...props} controls={controls} />}
    </li>
  );
}

export function Source(props: Props): JSX.Element {
  const { thread, expanded } = props;
  if (thread.lines.length === 0 && thread.status !== "ended")
    return <p class="no-source muted">It is in the library’s code, not in the program’s.</p>;
  return (
    <ol class="source">
      {dedented(thread.lines).map((line) => (
        <Fragment key={line.number}>
          <SourceLine {...props} line={line} />
          {expanded && line.mark === "active" && thread.expansion.length > 0 && (
            <li class="line">
              <span class="line-number" />
              <span class="rail" />
              <Expansion instructions={thread.expansion} />
            </li>
          )}
        </Fragment>
      ))}
    </ol>
  );
}
