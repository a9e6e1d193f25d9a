// The level screen: puts the briefing, the board and the side panels together.
import type { JSX } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { useApp } from "../app/app";
import { Frame } from "../app/frame";
import { usePart, Waiting } from "../app/loading";
import { columnCount } from "../board/columns";
import type { BoardControls } from "../board/controls";
import { Memory, Output } from "../board/memory";
import { Schedule } from "../board/schedule";
import { Threads } from "../board/thread";
import { address, type Route } from "../navigation/address";
import { levelAddress, levelNameOf } from "../navigation/level-link";
import type { Screen } from "../protocol";
import { Button } from "../ui/button";
import { isNarrow, prefersStillness } from "../ui/media";
import { WithTooltips } from "../ui/tooltip";
import { classes, count } from "../ui/words";
import { type Attempt, AttemptsContext, keyOfLevel } from "./attempt";
import { Briefing, Toolbar, Warnings } from "./briefing";
import { ChoiceDialog } from "./choice-dialog";
import { Dock } from "./dock";
import { HintsPanel } from "./hints-panel";
import { focusBoard, useLevelKeys } from "./keyboard";
import { KeysDialog } from "./keys-dialog";
import { movesOf, type Play } from "./play";
import { Tutorial } from "./tutorial";
import { WinPanel } from "./win-panel";

interface Props {
  attempt: Attempt;
  screen: Screen;
}

function boardControls({ play, hints }: Attempt): BoardControls {
  return {
    current: play.current.value,
    selectedLine: play.selectedLine.value,
    hintedThread: hints.given("thread")?.thread,
    hintedMove: hints.given("move"),
    use: (control, thread) => play.use(control, thread),
    pick: (thread, moves) => {
      // The move was offered in the position that is shown.
      if (play.isActing) return;
      play.switchTo(thread);
      play.extend(moves);
    },
    swap: (direction, thread, entry) => play.swap(direction, thread, entry),
    select: (thread, line) => play.select(thread, line),
  };
}

function History({ attempt: { play, playback }, screen }: Props): JSX.Element {
  const playing = playback.playing.value;
  const line = play.line.value;
  const done = screen.moves.length;
  return (
    <section class="card stack history" aria-label="History">
      <div class="row history-head">
        <h2 class="label">History · {count(done, "move")}</h2>
        {line.some(({ continues }) => continues) && <small class="muted">A line can take several moves.</small>}
        {line.length > 0 && (
          <Button
            look="quiet small"
            icon={playing ? "pause" : "play"}
            label={playing ? "Pause the replay" : "Replay"}
            onClick={() => playback.toggleReplay()}
          />
        )}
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

function LazyMap({ attempt: { play }, screen }: Props): JSX.Element {
  const { value, error } = usePart(() => import("../map/map-panel"));
  useLayoutEffect(() => play.markHinted(), [screen]);
  return value ? (
    <value.MapPanel
      position={play.position()}
      revision={screen.level.revision}
      onPick={(moves) => play.goByMap(moves)}
      onClose={() => play.toggleMap()}
    />
  ) : (
    <p class={classes("card", { busy: !error })}>{error ?? "Loading the Map…"}</p>
  );
}

/** After a click, the keys must go on working as they do on the board. */
function returnFocus(event: MouseEvent): void {
  const button = (event.target as Element).closest("button");
  if (event.detail > 0 && button && !button.closest("dialog, .map")) focusBoard();
}

/** A program's columns change their height from method to method, which must not move its objects about. */
const isTall = (screen: Screen): boolean =>
  columnCount(screen) <= 3 && (screen.level.has_heap === true || screen.threads.some(({ lines }) => lines.length > 11));

/** Line numbers are the file's, so they start anywhere. The board keeps them back until something may cite one. */
function showsLineNumbers({ play, hints }: Attempt, { level, win }: Screen): boolean {
  return (
    play.mapOpen.value ||
    hints.open.value ||
    level.warnings.length > 0 ||
    level.is_program === true ||
    win?.cites_lines === true
  );
}

function EditButton({ play: { name }, look }: { play: Play; look?: string }): JSX.Element | null {
  if (!name.code) return null;
  return (
    <Button look={look} icon="edit" href={levelAddress("workshop", name)}>
      Edit
    </Button>
  );
}

function Level({ attempt, screen }: Props): JSX.Element {
  const { play, hints, playback, tooltips } = attempt;
  const { router } = useApp();
  const [mapOpen, hintsOpen, choice] = [play.mapOpen.value, hints.open.value, play.choice.value];
  const controls = boardControls(attempt);
  const [keysShown, setKeysShown] = useState(false);
  const { level, win } = screen;
  useLevelKeys(attempt, screen, () => setKeysShown(true));
  useLayoutEffect(() => void (win || focusBoard()), []);
  useLayoutEffect(() => {
    if (router.route.value.params.has("watch") && !prefersStillness()) playback.toggleReplay();
  }, []);
  useLayoutEffect(() => {
    // A line that has moved stays selected; after any other move, its tooltip would be in the way.
    if (document.activeElement?.matches("#board .line") && controls.selectedLine === null) focusBoard();
    tooltips.show(null);
  }, [screen]);
  useLayoutEffect(() => {
    // Scrolling must not pull a button from under the pointer.
    if (screen.moves.length > 0 && !win && !mapOpen && !document.querySelector(".stage:hover"))
      document.querySelector(".thread.current .line.active")?.scrollIntoView({ block: "nearest" });
  }, [screen, controls.current]);
  const actions = (
    <>
      <EditButton play={play} look="quiet" />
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
      {router.trail.value.length > 0 && (
        <Button look="quiet" icon="close" onClick={() => router.endDetour()}>
          Close the example
        </Button>
      )}
    </>
  );
  return (
    <div onClick={returnFocus}>
      <Frame
        title={level.title}
        label={level.label}
        actions={actions}
        dock={<Dock play={play} screen={screen} />}
        busy={play.isActing || hints.thinking.value || play.searching.value !== null}
      >
        <WithTooltips tooltips={tooltips}>
          <Briefing attempt={attempt} screen={screen} />
          <Warnings screen={screen} />
          {/* On a phone, a tutorial in the dock would cover the controls that it names. */}
          {isNarrow.value && <Tutorial play={play} screen={screen} />}
          <Toolbar play={play} screen={screen} />
          <div
            class={classes("stage", {
              "with-side": win ?? hintsOpen,
              "with-map": mapOpen,
              tall: isTall(screen),
              "with-heap": level.has_heap,
            })}
          >
            <div class="stack table">
              <div
                id="board"
                class={classes("", { numbered: showsLineNumbers(attempt, screen) })}
                role="group"
                tabIndex={0}
                aria-label="The board. Space advances, Tab switches thread, the arrows read lines, Escape leaves."
              >
                <Threads screen={screen} expanded={play.expanded.value} controls={controls} />
              </div>
              <div class="ledger">
                <Memory screen={screen} controls={controls} />
                <Output screen={screen} />
                <History attempt={attempt} screen={screen} />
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
  const { stamp } = useApp();
  const name = levelNameOf(route);
  const attempt = useContext(AttemptsContext)?.of(name);
  if (!attempt) throw new Error("A level was rendered outside the app.");
  const { play } = attempt;
  const [screen, error] = [play.screen.value, play.error.value];
  useLayoutEffect(() => play.visit(), [route]);
  useLayoutEffect(() => {
    let seen = stamp.peek();
    return stamp.subscribe((now) => {
      if (now !== seen) play.refresh();
      seen = now;
    });
  }, [play]);
  if (error === null && screen) return <Level key={keyOfLevel(name)} attempt={attempt} screen={screen} />;
  return (
    <Waiting error={error} reload={() => play.visit()}>
      <EditButton play={play} />
    </Waiting>
  );
}
