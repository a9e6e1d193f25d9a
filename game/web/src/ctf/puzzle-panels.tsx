// The panels beside a puzzle: Additional Hints, and the win.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useApp } from "../app/app";
import { BorrowedNote, hintsFigure } from "../attempt/credit";
import { resumeAddress } from "../attempt/record";
import { address } from "../navigation/address";
import { Button } from "../ui/button";
import { Figures } from "../ui/figures";
import { HintsCard } from "../ui/hints-card";
import { Icon } from "../ui/icon";
import { useKeys } from "../ui/keys";
import { useRevealed } from "../ui/reveal";
import { useAfter } from "../ui/timer";
import type { MatchView, PuzzleHint, PuzzleView } from "../protocol";

const pickMilliseconds = 900;

interface Steering {
  picks: number[];
  goTo: (picks: number[]) => void;
}

function Follow({ onFollow, children }: { onFollow: () => void; children: string }): JSX.Element {
  useKeys({ Enter: onFollow });
  return (
    <Button look="hint small" shortcut="Enter" onClick={onFollow}>
      {children}
    </Button>
  );
}

function Playback({ schedule, picks, goTo }: Steering & { schedule: number[] }): JSX.Element {
  const [playing, setPlaying] = useState(false);
  const isOnSchedule = picks.every((player, index) => schedule[index] === player);
  useAfter(pickMilliseconds, playing && isOnSchedule ? picks.join() : null, () =>
    goTo(schedule.slice(0, picks.length + 1)),
  );
  const toggle = (): void => setPlaying(!playing);
  useKeys({ P: toggle });
  return (
    <Button look="small" icon={playing ? "pause" : "play"} shortcut="P" onClick={toggle}>
      {playing ? "Pause" : "Play"}
    </Button>
  );
}

function offerOf(hint: PuzzleHint, { picks, goTo }: Steering): JSX.Element | null {
  switch (hint.kind) {
    case "pick":
      return <Follow onFollow={() => goTo([...picks, hint.player])}>Make this pick</Follow>;
    case "schedule":
      return <Playback schedule={hint.picks} picks={picks} goTo={goTo} />;
    case "dead-end":
      return <Follow onFollow={() => goTo(picks.slice(0, hint.back_to))}>Go back to where a win was left</Follow>;
    default:
      return null;
  }
}

interface HintsProps extends Steering {
  hints: PuzzleHint[];
  asked: number;
  onMore: (() => void) | undefined;
  onClose: () => void;
}

export function HintsPanel({ hints, asked, onMore, onClose, ...steering }: HintsProps): JSX.Element {
  useKeys({ "Shift+H": onClose });
  const items = hints.map((hint) => ({ ...hint, offered: hint.kind === "pick", extra: offerOf(hint, steering) }));
  return <HintsCard items={items} asked={asked} onMore={onMore} onClose={onClose} />;
}

export function WinPanel({
  win,
  match,
  onPlayAgain,
}: {
  win: NonNullable<PuzzleView["win"]>;
  match: MatchView;
  onPlayAgain: () => void;
}): JSX.Element {
  const { router } = useApp();
  const next = win.next ? resumeAddress("puzzle", win.next.id) : address();
  const card = useRevealed();
  useKeys({ N: () => router.go(next) });
  return (
    <section class="card stack win" aria-label="You win" ref={card}>
      <div class="win-banner">
        <Icon name="flag" />
        <h2>{win.preview ? "A win from a link" : "You win"}</h2>
      </div>
      <p>{match.result}</p>
      {win.preview && <BorrowedNote />}
      <Figures of={{ Rounds: match.round, Par: win.par, Hints: hintsFigure(win) }} />
      <p class="lesson">{win.lesson}</p>
      <div class="row">
        <Button look="primary" shortcut="N" href={next}>
          {win.next ? `Next: ${win.next.title}` : "Back to the menu"}
        </Button>
        <Button icon="reset" label="Play again" onClick={onPlayAgain} />
      </div>
    </section>
  );
}
