// Under relaxed memory, a variable's writes, with who may still read each. A stale read is picked here.
import type { JSX } from "preact";
import { sameMoves } from "../attempt/moves";
import type { Screen, SharedVariable } from "../protocol";
import { Button } from "../ui/button";
import { arrowsAmong } from "../ui/keys";
import { classes, threadClass } from "../ui/words";
import type { BoardControls } from "./controls";
import { fieldsOf } from "./fields";

interface Props {
  screen: Screen;
  controls: BoardControls | undefined;
}

function Write({
  write,
  isNewest,
  screen,
  controls,
}: Props & { write: SharedVariable["history"][number]; isNewest: boolean }): JSX.Element {
  const nameOf = (thread: number): string => screen.threads[thread]?.name ?? "";
  const readers =
    write.visible_to.length > 0 ? `${write.visible_to.map(nameOf).join(", ")} can read it` : "No thread can read it";
  return (
    <li class={classes("write", { newest: isNewest })}>
      <span class="row">
        <code>{write.value}</code>
        {isNewest && <small>newest</small>}
        <span class="readers" role="img" aria-label={readers} title={readers}>
          {write.visible_to.map((thread) => (
            <span key={thread} class={`thread-badge ${threadClass(thread)}`}>
              {thread + 1}
            </span>
          ))}
        </span>
      </span>
      {controls &&
        write.picks.map(({ thread, label, moves }) => (
          <Button
            key={moves.join()}
            look={classes("small", { hinted: sameMoves(moves, controls.hintedMove?.moves) })}
            onClick={() => controls.pick(thread, moves)}
          >
            {label}
          </Button>
        ))}
    </li>
  );
}

export function Histories({ screen, controls }: Props): JSX.Element | null {
  const variables = [...screen.shared, ...fieldsOf(screen)].filter(({ history }) => history.length > 0);
  if (variables.length === 0) return null;
  return (
    <div class="stack histories" onKeyDown={arrowsAmong("button")}>
      <h3 class="label">Writes, oldest first, and who can read each</h3>
      {variables.map(({ name, history }) => (
        <div key={name} class="writes">
          <code>{name}</code>
          <ol class="row" aria-label={`Writes to ${name}`}>
            {history.map((write, index) => (
              <Write key={index} {...{ write, screen, controls }} isNewest={index === history.length - 1} />
            ))}
          </ol>
        </div>
      ))}
    </div>
  );
}
