// A puzzle: the player picks the order of tries. The address holds the picks.
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useApp } from "../app/app";
import { useLoaded, Waiting } from "../app/loading";
import type { Route } from "../navigation/address";
import { Button } from "../ui/button";
import { useKeys } from "../ui/keys";
import { prefersStillness } from "../ui/media";
import { Objective } from "../ui/objective";
import { useAfter } from "../ui/timer";
import { classes, count } from "../ui/words";
import { Board, squareText } from "./board";
import { CtfFrame } from "./frame";
import type { Choice, MatchView, PuzzleView } from "../protocol";
import { HintsPanel, WinPanel } from "./puzzle-panels";
import { PuzzlePlay } from "./puzzle-play";
import { Strategies, Turns } from "./story";

const tryMilliseconds = 170;
const digits = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

/** One pick may bring several tries, which are shown one by one. */
function useUnfolding(match: MatchView): number {
  const total = match.tries.length;
  const [shown, setShown] = useState(total);
  const isInstant = shown > total || prefersStillness();
  useAfter(isInstant ? 0 : tryMilliseconds, shown === total ? null : `${shown} ${total}`, () =>
    setShown(isInstant ? total : shown + 1),
  );
  return isInstant ? total : Math.min(shown + 1, total);
}

function choiceText({ team, player, share, route, stuck }: Choice): string {
  const aim = route[1] && !stuck ? `to ${squareText(route[1])}` : "is stuck";
  return `${team} ${player} ${aim}${share > 1 ? `, ${count(share, "try", "tries")}` : ""}`;
}

function statusText({ match, choices, win }: PuzzleView): string {
  if (choices[0]) return `Round ${match.round}: which ${choices[0].team} player tries next?`;
  return win ? `You win. ${match.result}` : `${match.result} That is not the goal: undo, and try another order.`;
}

interface TableProps {
  view: PuzzleView;
  hinted: number | undefined;
  onPick: (player: number) => void;
}

function Table({ view, hinted, onPick }: TableProps): JSX.Element {
  const { match, choices } = view;
  const shown = useUnfolding(match);
  return (
    <>
      <p class={`ctf-status team-${choices[0]?.team ?? match.outcome}`}>
        <b>{statusText(view)}</b> {view.refusal}
      </p>
      <Board
        match={match}
        shown={shown}
        choices={shown === match.tries.length ? choices : []}
        hinted={hinted}
        onPick={onPick}
      />
      <div class="row ctf-choices" role="group" aria-label="Who tries next">
        {choices.map((choice, index) => (
          // Keyed by place, so that the focus stays in the row from one pick to the next.
          <Button
            key={index}
            look={classes(`team-${choice.team}`, { hinted: hinted === choice.player })}
            shortcut={String(choice.player)}
            onClick={() => onPick(choice.player)}
          >
            {choiceText(choice)}
          </Button>
        ))}
      </div>
    </>
  );
}

function useAnnouncement(view: PuzzleView | null): void {
  const app = useApp();
  const [told, setTold] = useState(Infinity);
  useEffect(() => {
    if (!view) return;
    app.messages.announce([...view.match.tries.slice(told).map(({ text }) => `${text}.`), statusText(view)].join(" "));
    setTold(view.match.tries.length);
  }, [view]);
}

function Puzzle({ route }: { route: Route }): JSX.Element {
  const app = useApp();
  const [play] = useState(() => new PuzzlePlay(app, route.subject));
  useLayoutEffect(() => play.visit(), [route]);
  useLayoutEffect(() => () => play.leave(), []);
  const [depth, setDepth] = useState(0);
  const [view, error, picks] = [play.view.value, play.error.value, play.picks];
  const advice = useLoaded(
    async (signal) => (depth > 0 ? app.core.ask("ctf-hint", { puzzle: play.id, picks, depth }, signal) : null),
    [picks.join(), depth],
  );
  const busy = play.isActing || advice.busy;
  const hints = advice.value?.hints ?? [];
  const canHint = !view?.win && (advice.value?.more ?? true);
  const askHint = (): void => {
    if (!canHint) return;
    play.markHinted();
    setDepth((asked) => asked + 1);
  };
  const playAgain = (): void => {
    setDepth(0);
    play.restart();
  };
  useAnnouncement(view);
  useEffect(() => void (hints.length > 0 && app.messages.announce(hints.at(-1)?.text ?? "")), [hints.length]);
  useEffect(() => void (advice.error && app.messages.report(advice.error)), [advice.error]);
  useKeys({
    ...Object.fromEntries(digits.map((player) => [player, () => play.pick(player)])),
    Backspace: () => play.undo(),
    "Shift+Backspace": () => play.redo(),
    R: () => play.goTo([]),
    H: askHint,
  });
  if (error !== null || !view) return <Waiting error={error} reload={() => play.visit()} />;
  const hintedPick = busy ? undefined : hints.find((hint) => hint.kind === "pick")?.player;
  return (
    <CtfFrame title={view.title} busy={busy}>
      <Objective objective={view.objective} hint={view.hint} canHint={canHint} onHint={askHint} />
      <div class="stage with-side ctf-stage">
        <section class="card stack" aria-label="Board">
          <Table view={view} hinted={hintedPick} onPick={(player) => play.pick(player)} />
          <div class="row">
            <Button icon="undo" shortcut="Backspace" unavailable={!play.canUndo} onClick={() => play.undo()}>
              Undo
            </Button>
            <Button icon="redo" shortcut="Shift+Backspace" unavailable={!play.canRedo} onClick={() => play.redo()}>
              Redo
            </Button>
            <Button icon="reset" shortcut="R" unavailable={picks.length === 0} onClick={() => play.goTo([])}>
              Reset
            </Button>
          </div>
        </section>
        <div class="stack">
          {view.win && <WinPanel win={view.win} match={view.match} onPlayAgain={playAgain} />}
          {!view.win && hints.length > 0 && (
            <HintsPanel
              hints={hints}
              asked={depth}
              picks={picks}
              goTo={(next) => busy || play.goTo(next)}
              onMore={canHint ? askHint : undefined}
              onClose={() => setDepth(0)}
            />
          )}
          <Strategies field={view.match.field} />
          <Turns match={view.match} shown={view.match.tries.length} />
        </div>
      </div>
    </CtfFrame>
  );
}

export function PuzzleScreen({ route }: { route: Route }): JSX.Element {
  return <Puzzle key={route.subject} route={route} />;
}
