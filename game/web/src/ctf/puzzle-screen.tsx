// A puzzle: the player picks the order of tries. The address holds the picks.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useApp } from "../app/app";
import { Frame } from "../app/frame";
import { useLoaded, Waiting } from "../app/loading";
import { address, type Route } from "../app/router";
import { Button } from "../ui/button";
import { useKeys } from "../ui/keys";
import { Objective } from "../ui/objective";
import { classes, count } from "../ui/words";
import { Board, squareText } from "./board";
import { chapterTitle } from "./chapter";
import type { Choice, MatchView, PuzzleView } from "./protocol";
import { HintsPanel, WinPanel } from "./puzzle-panels";
import { Strategies, Turns } from "./story";
import { useAfter } from "./timer";

const tryMilliseconds = 170;

/** One pick may bring several tries, which are shown one by one. */
function useUnfolding(match: MatchView): number {
  const total = match.tries.length;
  const [shown, setShown] = useState(total);
  const isInstant = shown > total || matchMedia("(prefers-reduced-motion: reduce)").matches;
  useAfter(isInstant ? 0 : tryMilliseconds, shown === total ? null : `${shown} ${total}`, () =>
    setShown(isInstant ? total : shown + 1),
  );
  return isInstant ? total : Math.min(shown + 1, total);
}

/** The picks, with undo and redo. A position that came by the address can be undone a pick at a time. */
function useTimeline(
  picks: number[],
  show: (picks: number[]) => void,
): Record<"undo" | "redo", (() => void) | null> & { goTo: (picks: number[]) => void } {
  const [stacks, setStacks] = useState({ at: "", past: [] as number[][], future: [] as number[][] });
  const { past, future } =
    stacks.at === picks.join() ? stacks : { past: picks.map((_, length) => picks.slice(0, length)), future: [] };
  const move = (next: number[], rest: { past: number[][]; future: number[][] }): void => {
    setStacks({ at: next.join(), ...rest });
    show(next);
  };
  const [before, after] = [past.at(-1), future.at(-1)];
  return {
    goTo: (next) => void (next.join() !== picks.join() && move(next, { past: [...past, picks], future: [] })),
    undo: before ? () => move(before, { past: past.slice(0, -1), future: [...future, picks] }) : null,
    redo: after ? () => move(after, { past: [...past, picks], future: future.slice(0, -1) }) : null,
  };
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
  useKeys(Object.fromEntries(choices.map(({ player }) => [String(player), () => onPick(player)])));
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
    app.announce([...view.match.tries.slice(told).map(({ text }) => `${text}.`), statusText(view)].join(" "));
    setTold(view.match.tries.length);
  }, [view]);
}

function Puzzle({ route: { subject: puzzle, params } }: { route: Route }): JSX.Element {
  const app = useApp();
  const [depth, setDepth] = useState(0);
  const [hinted, setHinted] = useState(params.has("hinted"));
  const asked = params.get("picks")?.split(".").map(Number) ?? [];
  const {
    value: view,
    error,
    busy,
    reload,
  } = useLoaded(() => app.core.ask("ctf-puzzle", { puzzle, picks: asked, hinted }), [asked.join()]);
  const picks = view && !busy ? view.picks : asked;
  const advice = useLoaded(
    async (signal) => (depth > 0 ? app.core.ask("ctf-hint", { puzzle, picks, depth }, signal) : null),
    [picks.join(), depth],
  );
  const addressOf = (next: number[], withHints: boolean): string =>
    address("puzzle", puzzle, { picks: next.join("."), hinted: withHints ? "1" : undefined });
  const { goTo, undo, redo } = useTimeline(picks, (next) => app.router.go(addressOf(next, hinted)));
  const hints = advice.value?.hints ?? [];
  const canHint = !view?.win && (advice.value?.more ?? true);
  const askHint = (): void => {
    if (!canHint) return;
    setHinted(true);
    setDepth(depth + 1);
    app.router.record(addressOf(picks, true), true);
  };
  useAnnouncement(view);
  useEffect(() => void (hints.length > 0 && app.announce(hints.at(-1)?.text ?? "")), [hints.length]);
  useEffect(() => void (advice.error && app.notify({ text: advice.error })), [advice.error]);
  useKeys({ Backspace: () => undo?.(), "Shift+Backspace": () => redo?.(), R: () => goTo([]), H: askHint });
  if (!view) return <Waiting error={error} reload={reload} />;
  const hintedPick = advice.busy ? undefined : hints.find((hint) => hint.kind === "pick")?.player;
  return (
    <Frame title={view.title} label={chapterTitle} busy={busy || advice.busy}>
      <Objective objective={view.objective} hint={view.hint} canHint={canHint} onHint={askHint} />
      <div class="stage with-side ctf-stage">
        <section class="card stack" aria-label="Board">
          <Table view={view} hinted={hintedPick} onPick={(player) => goTo([...picks, player])} />
          <div class="row">
            <Button icon="undo" shortcut="Backspace" unavailable={!undo} onClick={() => undo?.()}>
              Undo
            </Button>
            <Button icon="redo" shortcut="Shift+Backspace" unavailable={!redo} onClick={() => redo?.()}>
              Redo
            </Button>
            <Button icon="reset" shortcut="R" unavailable={picks.length === 0} onClick={() => goTo([])}>
              Reset
            </Button>
          </div>
        </section>
        <div class="stack">
          {view.win && <WinPanel win={view.win} match={view.match} open={(next) => app.router.go(next)} />}
          {!view.win && hints.length > 0 && (
            <HintsPanel
              hints={hints}
              asked={depth}
              picks={picks}
              goTo={(next) => advice.busy || goTo(next)}
              onMore={canHint ? askHint : undefined}
              onClose={() => setDepth(0)}
            />
          )}
          <Strategies field={view.match.field} />
          <Turns match={view.match} shown={view.match.tries.length} />
        </div>
      </div>
    </Frame>
  );
}

export function PuzzleScreen({ route }: { route: Route }): JSX.Element {
  return <Puzzle key={route.subject} route={route} />;
}
