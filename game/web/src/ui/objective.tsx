// The top of a level or a puzzle: what to achieve, the first hint, and the way to more.
import type { ComponentChildren, JSX } from "preact";
import { Button } from "./button";

interface Props {
  objective: string;
  hint: string | null;
  /** Stands beside the objective. */
  rules?: JSX.Element;
  canHint: boolean;
  onHint: () => void;
  /** Further buttons. */
  children?: ComponentChildren;
}

export function Objective({ objective, hint, rules, canHint, onHint, children }: Props): JSX.Element {
  return (
    <section class="briefing" aria-label="Objective">
      <h2 class="objective">{objective}</h2>
      {rules}
      <p class="first-hint">
        {hint && (
          <>
            <b>Hint </b>
            {hint}
          </>
        )}
      </p>
      <div class="row briefing-buttons">
        {children}
        <Button look="hint" icon="hint" shortcut="H" unavailable={!canHint} onClick={onHint}>
          Additional Hints
        </Button>
      </div>
    </section>
  );
}
