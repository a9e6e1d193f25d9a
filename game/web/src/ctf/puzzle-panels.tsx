// The panels beside a puzzle: Additional Hints, and the win.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { address } from "../app/router";
import { Button } from "../ui/button";
import { Figures } from "../ui/figures";
import { Icon } from "../ui/icon";
import { useKeys } from "../ui/keys";
import { classes } from "../ui/words";
import type { MatchView, PuzzleHint, PuzzleView } from "./protocol";
import { useAfter } from "./timer";

const pickMilliseconds = 900;

interface Steering {
  picks: number[];
  goTo: (picks: number[]) => void;
}

function Offer({ hint, picks, goTo }: Steering & { hint: PuzzleHint }): JSX.Element | null {
  const [playing, setPlaying] = useState(false);
  const schedule = hint.kind === "schedule" ? hint.picks : [];
  const isOnSchedule = picks.every((player, index) => schedule[index] === player);
  useAfter(pickMilliseconds, playing && isOnSchedule ? picks.join() : null, () =>
    goTo(schedule.slice(0, picks.length + 1)),
  );
  switch (hint.kind) {
    case "pick":
      return (
        <Button look="small" onClick={() => goTo([...picks, hint.player])}>
          Make this pick
        </Button>
      );
    case "schedule":
      return (
        <Button look="small" icon={playing ? "pause" : "play"} onClick={() => setPlaying(!playing)}>
          {playing ? "Pause" : "Play"}
        </Button>
      );
    case "dead-end":
      return (
        <Button look="small" icon="undo" onClick={() => goTo(picks.slice(0, hint.back_to))}>
          Go back to where a win was left
        </Button>
      );
    default:
      return null;
  }
}

export function HintsPanel({
  hints,
  onClose,
  ...steering
}: Steering & { hints: PuzzleHint[]; onClose: () => void }): JSX.Element {
  return (
    <section class="card stack hints" aria-label="Additional Hints">
      <div class="row">
        <h2>
          <Icon name="hint" /> Additional Hints
        </h2>
        <Button look="quiet small push" icon="close" label="Close the hints" onClick={onClose} />
      </div>
      <ol class="hint-list">
        {hints.map((hint, index) => (
          <li key={`${index} ${hint.kind}`} class={classes("stack", { newest: index === hints.length - 1 })}>
            <p>{hint.text}</p>
            <Offer hint={hint} {...steering} />
          </li>
        ))}
      </ol>
    </section>
  );
}

export function WinPanel({
  win,
  match,
  open,
}: {
  win: NonNullable<PuzzleView["win"]>;
  match: MatchView;
  open: (address: string) => void;
}): JSX.Element {
  const next = win.next ? address("puzzle", win.next.id) : address();
  useKeys({ N: () => open(next) });
  return (
    <section class="card stack win" aria-label="You win">
      <div class="win-banner">
        <Icon name="flag" />
        <h2>You win</h2>
      </div>
      <p>{match.result}</p>
      <Figures of={{ Rounds: match.round, Par: win.par, Hints: win.hinted ? "used" : "none" }} />
      <p>{win.lesson}</p>
      <Button look="primary" shortcut="N" href={next}>
        {win.next ? `Next: ${win.next.title}` : "Back to the menu"}
      </Button>
    </section>
  );
}
