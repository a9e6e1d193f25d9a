// Asks which way a move should go: a `Random.Next` value, or which write goes through.
import type { JSX } from "preact";
import type { Control } from "../protocol";
import { Dialog } from "../ui/dialog";
import { Icon } from "../ui/icon";
import { arrowsAmong } from "../ui/keys";
import { classes } from "../ui/words";
import type { Attempt } from "./attempt";
import { sameMoves } from "./play";

export function ChoiceDialog({ attempt: { play, hints }, choice }: { attempt: Attempt; choice: Control }): JSX.Element {
  const hinted = choice.options.findIndex((option) => sameMoves(option.moves, hints.given("move")?.moves));
  return (
    <Dialog title={choice.prompt ?? "Choose"} onClose={() => play.state.update({ choice: null })}>
      <div class="row choices" onKeyDown={arrowsAmong("button")}>
        {choice.options.map((option, index) => (
          <button
            key={index}
            type="button"
            class={classes("button", { hinted: index === hinted })}
            autofocus={index === Math.max(hinted, 0)}
            onClick={() => play.extend(option.moves)}
          >
            {index === hinted && <Icon name="hint" />}
            <code>{option.label}</code>
          </button>
        ))}
      </div>
      <p class="muted">Pick one, or use the arrow keys and Enter.</p>
    </Dialog>
  );
}
