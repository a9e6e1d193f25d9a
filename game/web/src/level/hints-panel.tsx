// The Additional Hints phase, beside the board.
import type { JSX } from "preact";
import { numberedThreads } from "../board/controls";
import { Schedule } from "../board/schedule";
import type { Hint, Screen } from "../protocol";
import { Button } from "../ui/button";
import { HintsCard } from "../ui/hints-card";
import type { HintPhase } from "./hint-phase";

const offers: Partial<Record<Hint["kind"], string>> = {
  move: "Make this move",
  "dead-end": "Go back to where a win was left",
  safe: "Claim that it’s safe",
};

const controlKeys = {
  advance: "Space",
  advance_inside: "I",
  wake: "W",
  write_through: "C",
  stale: "O",
  hoist: "T",
  swap: "Alt+↑",
};

/** The keys that make a hinted move. */
function keysFor({ control, thread, line }: Hint & { kind: "move" }, screen: Screen): JSX.Element {
  const numbered = thread < numberedThreads;
  if (numbered && control === "advance")
    return (
      <>
        Press <kbd>{thread + 1}</kbd>
      </>
    );
  if (numbered && control === "advance_inside")
    return (
      <>
        Press <kbd>Shift+{thread + 1}</kbd>
      </>
    );
  return (
    <>
      Switch to {screen.threads[thread]?.name}, {control === "swap" && `select line ${line}, `}and press{" "}
      <kbd>{controlKeys[control]}</kbd>
    </>
  );
}

function Trace({
  hints,
  screen,
  hint,
}: {
  hints: HintPhase;
  screen: Screen;
  hint: Hint & { kind: "trace" };
}): JSX.Element {
  const playing = hints.playback.playing.value;
  return (
    <>
      <div class="row">
        <Button look="small" icon="advance" onClick={() => hints.takeOver(1)}>
          Step
        </Button>
        <Button look="small" icon={playing ? "pause" : "play"} shortcut="P" onClick={() => hints.togglePlayback()}>
          {playing ? "Pause" : "Play"}
        </Button>
        <small class="muted">or pick a move</small>
      </div>
      <Schedule
        label="The solver’s trace"
        threads={screen.threads}
        entries={hint.steps}
        done={0}
        loop={hint.loop}
        onPick={(count) => hints.takeOver(count)}
      />
    </>
  );
}

export function HintsPanel({ hints, screen }: { hints: HintPhase; screen: Screen }): JSX.Element {
  const answer = hints.answer.value;
  const given = answer?.hints ?? [];
  const offered = given.findLast((hint) => offers[hint.kind]);
  const extra = (hint: Hint): JSX.Element => (
    <>
      {hint.kind === "move" && <p class="hint-keys muted">{keysFor(hint, screen)}</p>}
      {hint === offered && (
        <Button look="hint small" shortcut="Enter" onClick={() => hints.follow()}>
          {offers[hint.kind]}
        </Button>
      )}
      {hint.kind === "trace" && <Trace {...{ hints, screen, hint }} />}
    </>
  );
  return (
    <HintsCard
      items={given.map((hint) => ({ ...hint, offered: hint === offered, extra: extra(hint) }))}
      asked={hints.depth.value}
      onMore={answer?.more ? () => hints.more() : undefined}
      onClose={() => hints.close()}
    >
      {hints.thinking.value && (
        <p class="row when-slow">
          <span class="busy">The solver is searching…</span>
          <Button look="small" onClick={() => hints.close()}>
            Cancel
          </Button>
        </p>
      )}
    </HintsCard>
  );
}
