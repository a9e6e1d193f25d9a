// What the threads share: variables and objects, the invariant, and the output.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Line, Screen } from "../protocol";
import { Code } from "../ui/code";
import { arrowsAmong } from "../ui/keys";
import { useTooltip } from "../ui/tooltip";
import { threadClass } from "../ui/words";
import type { BoardControls } from "./controls";
import { Heap } from "./heap";
import { Histories } from "./histories";
import { Value } from "./value";

function Lines({ lines }: { lines: Line[] }): JSX.Element {
  const tooltip = useTooltip();
  return (
    <ol class="listing" onKeyDown={arrowsAmong("[tabindex]")}>
      {lines.map((line, index) => (
        <li key={line.number} {...tooltip(line.tooltip)} tabIndex={index === 0 ? 0 : -1}>
          <span class="line-text">
            <Code tokens={line.tokens} />
          </span>
        </li>
      ))}
    </ol>
  );
}

function Variables({ screen: { shared, level } }: { screen: Screen }): JSX.Element {
  const tooltip = useTooltip();
  if (shared.length === 0) return <p class="muted">The threads share nothing{level.has_heap && " yet"}.</p>;
  return (
    <ul class="row variables" onKeyDown={arrowsAmong("li")}>
      {shared.map((variable, index) => (
        <li
          key={variable.name}
          class={`shared ${variable.kind}`}
          tabIndex={index === 0 ? 0 : -1}
          {...tooltip(variable.tooltip)}
        >
          <Value {...variable} />
        </li>
      ))}
    </ul>
  );
}

export function Memory({ screen, controls }: { screen: Screen; controls?: BoardControls }): JSX.Element {
  const { globals, invariants } = screen.level;
  return (
    <section class="card stack memory" aria-label="Shared memory">
      <h2 class="label" id="after-board" tabIndex={-1}>
        Shared memory
      </h2>
      {screen.objects.length > 0 ? <Heap screen={screen} /> : <Variables screen={screen} />}
      <Histories screen={screen} controls={controls} />
      {invariants.length > 0 && (
        <>
          <h3 class="label">Must always be true</h3>
          <Lines lines={invariants} />
        </>
      )}
      {globals.length > 0 && (
        <details open={!screen.level.has_heap}>
          <summary>Declarations</summary>
          <Lines lines={globals} />
        </details>
      )}
    </section>
  );
}

export function Output({ screen }: { screen: Screen }): JSX.Element | null {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [screen.output.length]);
  if (screen.output.length === 0) return null;
  return (
    <section class="card stack output" aria-label="Output">
      <h2 class="label">Output</h2>
      <ol ref={list} tabIndex={0} aria-label="Printed lines">
        {screen.output.map(({ thread, text }, index) => (
          <li key={index} class={threadClass(thread)}>
            <b>{screen.threads[thread]?.name}</b> <samp>{text}</samp>
          </li>
        ))}
      </ol>
    </section>
  );
}
