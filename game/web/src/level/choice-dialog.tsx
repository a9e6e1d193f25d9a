// Asks which way a move should go: a `Random.Next` value, a write to send or to read, or a variable to hoist.
import type { JSX } from "preact";
import { sameMoves } from "../attempt/moves";
import type { Control } from "../protocol";
import { Dialog } from "../ui/dialog";
import { Icon } from "../ui/icon";
import { arrowsAmong } from "../ui/keys";
import { classes } from "../ui/words";
import type { Attempt } from "./attempt";

export function ChoiceDialog({ attempt: { play, hints }, choice }: { attempt: Attempt; choice: Control }): JSX.Element {
  const hinted = choice.options.findIndex((option) => sameMoves(option.moves, hints.given("move")?.moves));
  return (
    <Dialog title={choice.prompt ?? "Choose"} onClose={() => (play.choice.value = null)}>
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
