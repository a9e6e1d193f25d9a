// The level screen: puts the briefing, the board and the side panels together.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useApp } from "../app/app";
import { Frame } from "../app/frame";
import { levelNameOf } from "../app/level-link";
import { useLoaded, Waiting } from "../app/loading";
import { address, type Route } from "../app/router";
import type { BoardControls } from "../board/controls";
import { Memory, Output } from "../board/memory";
import { Schedule } from "../board/schedule";
import { Threads } from "../board/thread";
import type { Screen } from "../protocol";
import { Button } from "../ui/button";
import { useStore } from "../ui/store";
import { WithTooltips } from "../ui/tooltip";
import { classes, count } from "../ui/words";
import type { Attempt } from "./attempt";
import { Briefing, Toolbar } from "./briefing";
import { ChoiceDialog } from "./choice-dialog";
import { Dock } from "./dock";
import { HintsPanel } from "./hints-panel";
import { focusBoard, useLevelKeys } from "./keyboard";
import { KeysDialog } from "./keys-dialog";
import { movesOf, type Play } from "./play";
import { WinPanel } from "./win-panel";

interface Props {
  attempt: Attempt;
  screen: Screen;
}

function boardControls({ play, hints }: Attempt): BoardControls {
  const { current, selectedLine } = play.state.value;
  return {
    current,
    selectedLine,
    hintedThread: hints.given("thread")?.thread,
    hintedMove: hints.given("move"),
    use: (control, thread) => play.use(control, thread),
    swap: (direction, thread, entry) => play.swap(direction, thread, entry),
    select: (thread, line) => play.state.update({ current: thread, selectedLine: line }),
  };
}

function History({ play, screen }: { play: Play; screen: Screen }): JSX.Element {
  const { line } = play.state.value;
  const done = screen.moves.length;
  return (
    <section class="card stack history" aria-label="History">
      <div class="row history-head">
        <h2 class="label">History · {count(done, "move")}</h2>
        {line.some(({ continues }) => continues) && <small class="muted">A line can take several moves.</small>}
      </div>
      {line.length === 0 ? (
        <p class="muted">Your moves appear here. Pick one to go back to it.</p>
      ) : (
        <Schedule
          label="Moves"
          threads={screen.threads}
          entries={line}
          done={done}
          follows
          onPick={(keep) => play.goTo(movesOf(line.slice(0, keep)))}
        />
      )}
    </section>
  );
}

function LazyMap({ attempt, screen }: Props): JSX.Element {
  const { value, error } = useLoaded(() => import("../map/map-panel"), []);
  return value ? (
    <value.MapPanel play={attempt.play} screen={screen} />
  ) : (
    <p class={classes("card", { busy: !error })}>{error ?? "Loading the Map…"}</p>
  );
}

/** After a click, the keys must go on working as they do on the board. */
function returnFocus(event: MouseEvent): void {
  const button = (event.target as Element).closest("button");
  if (event.detail > 0 && button && !button.closest("dialog, .map")) focusBoard();
}

const isTall = ({ threads }: Screen): boolean => threads.length <= 3 && threads.some(({ lines }) => lines.length > 11);

/** Line numbers are the file's, so they start anywhere. The board keeps them back until something cites one. */
function citesLine({ play, hints }: Attempt, { message, win }: Screen): boolean {
  const { refusal, mapOpen } = play.state.value;
  const { open, answer } = hints.state.value;
  const said = [refusal, message, win?.explanation, ...(open && answer ? answer.hints.map(({ text }) => text) : [])];
  return mapOpen || said.some((text) => /\blines? \d/i.test(text ?? ""));
}

function Level({ attempt, screen }: Props): JSX.Element {
  const { play, hints, tooltips } = attempt;
  const { pending, searching, expanded, mapOpen, choice, selectedLine } = play.state.value;
  const { open: hintsOpen, thinking } = useStore(hints.state);
  const [keysShown, setKeysShown] = useState(false);
  const { level, win } = screen;
  useLevelKeys(attempt, screen, () => setKeysShown(true));
  useLayoutEffect(() => void (win || focusBoard()), []);
  useLayoutEffect(() => {
    // A line that has moved stays selected; after any other move, its tooltip would be in the way.
    if (document.activeElement?.matches("#board .line") && selectedLine === null) focusBoard();
    tooltips.show(null);
  }, [screen]);
  useLayoutEffect(() => {
    // Scrolling must not pull a button from under the pointer.
    if (screen.moves.length > 0 && !win && !mapOpen && !document.querySelector(".stage:hover"))
      document.querySelector(".thread.current .line.active")?.scrollIntoView({ block: "nearest" });
  }, [screen, play.state.value.current]);
  const actions = (
    <>
      {play.name.code && (
        <Button look="quiet" icon="edit" href={address("workshop", "", { code: play.name.code })}>
          Edit
        </Button>
      )}
      <Button
        look="quiet"
        icon="map"
        shortcut="G"
        pressed={mapOpen}
        title="Every state of this level. Before a win, it counts as a hint."
        onClick={() => play.toggleMap()}
      >
        Map
      </Button>
      <Button look="quiet" icon="manual" shortcut="M" href={address("manual")}>
        Manual
      </Button>
      <Button look="quiet keys-button" icon="keys" shortcut="?" onClick={() => setKeysShown(true)}>
        Keys
      </Button>
    </>
  );
  return (
    <div onClick={returnFocus}>
      <Frame
        title={level.title}
        label={level.label}
        actions={actions}
        dock={<Dock play={play} screen={screen} />}
        busy={pending > 0 || thinking || searching !== null}
      >
        <WithTooltips tooltips={tooltips}>
          <Briefing attempt={attempt} screen={screen} />
          <Toolbar play={play} screen={screen} />
          <div class={classes("stage", { "with-side": win ?? hintsOpen, "with-map": mapOpen, tall: isTall(screen) })}>
            <div class="stack table">
              <div
                id="board"
                class={classes("", { numbered: citesLine(attempt, screen) })}
                role="group"
                tabIndex={0}
                aria-label="The board. Space advances, Tab switches thread, the arrows read lines, Escape leaves."
              >
                <Threads screen={screen} expanded={expanded} controls={boardControls(attempt)} />
              </div>
              <div class="ledger">
                <Memory screen={screen} />
                <Output screen={screen} />
                <History play={play} screen={screen} />
              </div>
            </div>
            <div class="stack side">
              {mapOpen && <LazyMap attempt={attempt} screen={screen} />}
              {win && <WinPanel attempt={attempt} screen={screen} win={win} />}
              {hintsOpen && <HintsPanel hints={hints} screen={screen} />}
            </div>
          </div>
          {choice && <ChoiceDialog attempt={attempt} choice={choice} />}
          {keysShown && <KeysDialog play={play} screen={screen} onClose={() => setKeysShown(false)} />}
        </WithTooltips>
      </Frame>
    </div>
  );
}

export function LevelScreen({ route }: { route: Route }): JSX.Element {
  const app = useApp();
  const name = levelNameOf(route);
  const attempt = app.attempts.of(name);
  const { screen, error } = useStore(attempt.play.state);
  // The address is read afresh, since moves change it without making a new route.
  const visit = (): void => attempt.play.visit(app.router.params());
  useLayoutEffect(visit, [route, useStore(app.stamp)]);
  if (error !== null || !screen) return <Waiting error={error} reload={visit} />;
  return <Level key={name.id + name.code} attempt={attempt} screen={screen} />;
}
