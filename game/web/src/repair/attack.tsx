// Plays the solver's attack on a board, a move at a time.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useApp } from "../app/app";
import { useLoaded } from "../app/loading";
import { Memory } from "../board/memory";
import { Schedule } from "../board/schedule";
import { Threads } from "../board/thread";
import type { RepairVerdict } from "../protocol";
import { Button } from "../ui/button";
import { prefersStillness } from "../ui/media";
import { useAfter } from "../ui/timer";
import { Tooltips, WithTooltips } from "../ui/tooltip";

const moveMs = 700;

export function Attack({ attack: { level, moves } }: { attack: NonNullable<RepairVerdict["attack"]> }): JSX.Element {
  const app = useApp();
  const [tooltips] = useState(() => new Tooltips());
  const [done, setDone] = useState(0);
  const [playing, setPlaying] = useState(!prefersStillness());
  const atEnd = done === moves.length;
  const end = useLoaded((signal) => app.core.ask("judge", { level, moves, preview: true }, signal), []);
  const midway = useLoaded(
    () => app.core.ask("position", { level, moves: moves.slice(0, done), preview: true }),
    [done],
  );
  const screen = (atEnd && end.value) || midway.value;

  useAfter(moveMs, playing && !atEnd ? done : null, () => setDone(done + 1));
  useEffect(() => void (screen && (!playing || screen.win) && app.messages.announce(screen.announcement)), [screen]);

  if (!screen || !end.value) return <p class="card">{end.error ?? midway.error ?? "Setting up the board…"}</p>;
  const goTo = (count: number): void => {
    setPlaying(false);
    setDone(Math.max(0, Math.min(moves.length, count)));
  };
  const toggle = (): void => {
    setPlaying(atEnd || !playing);
    if (atEnd) setDone(0);
  };
  const running = playing && !atEnd;
  return (
    <section class="stack attack" aria-label="The attack">
      <WithTooltips tooltips={tooltips}>
        <div class="row">
          <Button icon={running ? "pause" : "play"} onClick={toggle}>
            {running ? "Pause" : atEnd ? "Replay" : "Play"}
          </Button>
          <Button icon="left" label="Previous move" unavailable={done === 0} onClick={() => goTo(done - 1)} />
          <Button icon="right" label="Next move" unavailable={atEnd} onClick={() => goTo(done + 1)} />
          <Button unavailable={atEnd} onClick={() => goTo(moves.length)}>
            Skip to the end
          </Button>
          <span class="label">
            Move {done} of {moves.length}
          </span>
          {screen.win && <b class="push bad attack-result">{screen.win.title}</b>}
        </div>
        <Threads screen={screen} />
        <div class="ledger">
          <Memory screen={screen} />
          <div class="card history">
            <Schedule
              label="The attack’s moves"
              threads={screen.threads}
              entries={end.value.history}
              done={done}
              loop={end.value.win?.loop}
              follows
              onPick={goTo}
            />
          </div>
        </div>
      </WithTooltips>
    </section>
  );
}
