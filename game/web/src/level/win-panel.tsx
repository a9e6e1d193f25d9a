// The win, beside the final state: why it is one, how it came about, and what it teaches.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useApp } from "../app/app";
import { BorrowedNote, hintsFigure } from "../attempt/credit";
import { resumeAddress } from "../attempt/record";
import { address } from "../navigation/address";
import { levelAddress } from "../navigation/level-link";
import type { Screen, Win } from "../protocol";
import { Button } from "../ui/button";
import { Diff } from "../ui/code";
import { Figures } from "../ui/figures";
import { Icon } from "../ui/icon";
import { useKeys } from "../ui/keys";
import { Sentence } from "../ui/sentence";
import { count } from "../ui/words";
import type { Attempt } from "./attempt";
import { focusBoard } from "./keyboard";
import { WhyItBroke } from "./why";

function standing({ kind, moves, par, preview }: Win): string {
  if (preview) return "A win from a link";
  if (kind === "safe") return "Your claim is true";
  if (par === null) return "Won";
  return moves <= par ? "Won at par" : `Won, ${count(moves - par, "move")} over par`;
}

/** Text in which web addresses are links. */
function Source({ text }: { text: string }): JSX.Element {
  const parts = text.split(/(https?:\/\/[^\s)]*[^\s).,;])/);
  return (
    <p class="win-source muted">
      Source:{" "}
      {parts.map((part, index) =>
        index % 2 ? (
          <a key={index} href={part} target="_blank" rel="noreferrer">
            {part}
          </a>
        ) : (
          part
        ),
      )}
    </p>
  );
}

export function WinPanel({ attempt, screen, win }: { attempt: Attempt; screen: Screen; win: Win }): JSX.Element {
  const { router } = useApp();
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    // On the Map, the player is moving through states and keeps the focus.
    if (!document.activeElement?.closest(".map")) heading.current?.focus();
    return () => void (document.activeElement?.closest(".win") && focusBoard());
  }, []);
  const next = win.next ? resumeAddress("level", win.next.id) : "#/";
  const repair = levelAddress("repair", attempt.play.name);
  useKeys({ N: () => router.go(next), F: () => win.can_repair && router.go(repair) });
  const playAgain = (): void => {
    attempt.hints.forget();
    attempt.play.restart();
  };
  // A program from the Workshop is shown for its bug, and has no record to keep.
  const isOwnProgram = win.preview && win.kind !== "safe" && screen.level.is_program && !screen.level.id;
  const safe = win.kind === "safe";
  return (
    <section class="card stack win" aria-label="You win">
      <div class="win-banner">
        <Icon name={safe ? "safe" : "flag"} />
        <div>
          <p class="label">{isOwnProgram ? "A run that goes wrong" : standing(win)}</p>
          <h2 ref={heading} tabIndex={-1}>
            {win.title}
          </h2>
        </div>
      </div>
      <p>
        <Sentence text={win.explanation} /> <a href={address("manual", win.manual)}>More in the Manual</a>
      </p>
      {win.preview && !isOwnProgram && <BorrowedNote />}
      <Figures
        of={{
          Moves: safe ? null : win.moves,
          Par: win.par,
          "States covered": win.states,
          Hints: hintsFigure(win),
        }}
      />
      <div class="row">
        <Button look="primary" href={next} shortcut="N" title={win.next?.title}>
          {win.next ? "Next level" : "Back to the menu"}
        </Button>
        {win.can_repair && (
          <Button icon="repair" href={repair} shortcut="F">
            Repair it
          </Button>
        )}
        <Button icon="reset" label="Play again" onClick={playAgain} />
      </div>
      {!safe && screen.history.length > 0 && <WhyItBroke play={attempt.play} screen={screen} win={win} />}
      {win.lesson && (
        <div class="lesson">
          <h3 class="label">The lesson</h3>
          <p>
            <Sentence text={win.lesson} />
          </p>
          {win.source && <Source text={win.source} />}
        </div>
      )}
      {!win.lesson && win.source && <Source text={win.source} />}
      {win.fix_note && (
        <p class="muted fix-note">
          <Icon name="warning" /> <Sentence text={win.fix_note} />
        </p>
      )}
      {win.fix && (
        <details class="fix">
          <summary>{win.fix_proved ? "Show a proved repair" : "Show the level’s repair"}</summary>
          <Diff lines={win.fix} />
        </details>
      )}
    </section>
  );
}
