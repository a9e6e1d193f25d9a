// The generated puzzles: today's, and a run that grows harder.
import type { JSX } from "preact";
import { useApp } from "../app/app";
import { useLoaded } from "../app/loading";
import { resumeAddress } from "../attempt/record";
import type { EndlessLevel } from "../protocol";
import { Icon } from "../ui/icon";
import { useKeys } from "../ui/keys";
import { classes } from "../ui/words";
import { Result } from "./chapter";

const hardest = 5;

/** As YYYY-MM-DD, by the player's own clock. */
const isoDate = (date: Date): string =>
  new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

function Difficulty({ level: { difficulty } }: { level: EndlessLevel }): JSX.Element {
  return (
    <small class="difficulty">
      <span aria-hidden="true">
        {Array.from({ length: hardest }, (_, step) => (
          <i key={step} class={classes("", { reached: step < difficulty })} style={{ "--step": step }} />
        ))}
      </span>
      difficulty {difficulty} of {hardest}
    </small>
  );
}

function Today({ level, date }: { level: EndlessLevel; date: Date }): JSX.Element {
  return (
    <a
      class={classes("place today thread-1", { won: level.result })}
      href={resumeAddress("level", level.id)}
      aria-keyshortcuts="T"
    >
      <time dateTime={isoDate(date)}>
        <small>{date.toLocaleDateString("en", { month: "short" })}</small> {date.getDate()}
      </time>
      <span>
        <b>{level.title}</b>
        {level.result ? <Result level={level} /> : <Difficulty level={level} />}
      </span>
      <kbd aria-hidden="true">T</kbd>
    </a>
  );
}

function Run({ won, next }: { won: EndlessLevel[]; next: EndlessLevel }): JSX.Element {
  return (
    <div class="place run thread-2">
      <a href={resumeAddress("level", next.id)} aria-keyshortcuts="E">
        <Icon name="endless" />
        <span>
          <b>Endless run: {next.title}</b>
          <Difficulty level={next} />
        </span>
      </a>
      {won.length > 0 && (
        <ol aria-label="The last puzzles that you won">
          {won.map(({ id, label, title }) => (
            <li key={id} class="won">
              <a class="level-label" href={resumeAddress("level", id)} aria-label={title} title={title}>
                {label}
              </a>
            </li>
          ))}
        </ol>
      )}
      <kbd aria-hidden="true">E</kbd>
    </div>
  );
}

const shownWins = 3;

/** With the results as of this `revision` of the menu. */
export function Endless({ revision }: { revision: unknown }): JSX.Element {
  const { core, router } = useApp();
  const date = new Date();
  const { value, error, busy } = useLoaded(() => core.ask("endless", { date: isoDate(date) }), [revision]);
  const next = value?.run.at(-1);
  const open = (level: EndlessLevel | undefined): void => level && router.go(resumeAddress("level", level.id));
  useKeys({ T: () => open(value?.today), E: () => open(next) });
  return (
    <section class="endless" aria-label="Endless puzzles" aria-busy={busy}>
      {error && <p class="card muted">{error}</p>}
      {value && <Today level={value.today} date={date} />}
      {value && next && <Run won={value.run.slice(-1 - shownWins, -1)} next={next} />}
    </section>
  );
}
