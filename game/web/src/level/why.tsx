// "Why it broke": the context switches that the win can't do without, and the schedule in which they are marked.
import type { JSX } from "preact";
import { useApp } from "../app/app";
import { useLoaded } from "../app/loading";
import { causeLetter, Schedule } from "../board/schedule";
import type { Cause, Screen, Win } from "../protocol";
import { Sentence } from "../ui/sentence";
import { threadClass } from "../ui/words";
import type { Play } from "./play";

function CauseItem({ cause, letter, screen }: { cause: Cause; letter: string; screen: Screen }): JSX.Element {
  // The picture of the two accesses says what the sentence does.
  const isPair = cause.switch_before !== null && cause.accesses.length === 2;
  return (
    <li>
      <span class="cause-letter">{letter}</span>
      <div class="stack">
        <p class={isPair ? "visually-hidden" : undefined}>
          <Sentence text={cause.text} />
        </p>
        {isPair && (
          <ol class="accesses" aria-hidden="true">
            {cause.accesses.map(({ thread, text, line }, index) => (
              <li key={index} class={threadClass(thread)}>
                <span class="thread-badge">{thread + 1}</span>
                <span>
                  <b>{screen.threads[thread]?.name}</b> <Sentence text={text} />
                </span>
                {line > 0 && <small>line {line}</small>}
              </li>
            ))}
          </ol>
        )}
      </div>
    </li>
  );
}

export function WhyItBroke({ play, screen, win }: { play: Play; screen: Screen; win: Win }): JSX.Element {
  const { core } = useApp();
  const { value, error, busy } = useLoaded(
    (signal) => core.ask("why", play.position(screen.moves), signal),
    [screen.moves.join(), screen.level.revision],
  );
  const why = busy ? null : value;
  return (
    <section class="stack why" aria-label="Why it broke" aria-busy={busy}>
      <h3 class="label">Why it broke</h3>
      {busy && <p class="busy muted when-slow">Trying your schedule without each context switch…</p>}
      {!busy && error && (
        <p class="muted">
          <Sentence text={error} />
        </p>
      )}
      {why && (
        <p class="why-summary">
          <Sentence text={why.summary} />
        </p>
      )}
      {why && why.causes.length > 0 && (
        <ol class="stack causes">
          {why.causes.map((cause, index) => (
            <CauseItem key={index} {...{ cause, screen }} letter={causeLetter(index)} />
          ))}
        </ol>
      )}
      <Schedule
        label="The winning schedule"
        threads={screen.threads}
        entries={screen.history}
        done={screen.history.length}
        loop={win.loop}
        causes={why?.causes}
      />
    </section>
  );
}
