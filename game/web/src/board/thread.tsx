// One thread: its name and state, its source, and the values that only it can see.
import type { ComponentChildren, JSX } from "preact";
import type { ControlName, Screen, ThreadView } from "../protocol";
import { Button } from "../ui/button";
import { Icon, type IconName } from "../ui/icon";
import { Sentence } from "../ui/sentence";
import { classes, threadClass } from "../ui/words";
import { CallStack } from "./call-stack";
import { columnCount, isFolded } from "./columns";
import { type BoardControls, numberedThreads } from "./controls";
import { Source } from "./source";
import { WaitingTasks } from "./tasks";
import { Value } from "./value";

interface Props {
  screen: Screen;
  thread: ThreadView;
  index: number;
  expanded: boolean;
  controls: BoardControls | undefined;
}

interface ControlProps extends Props {
  control: ControlName;
  icon: IconName;
  name: string;
  shortcut?: string;
  children?: ComponentChildren;
}

function ControlButton({
  thread,
  index,
  controls,
  control,
  icon,
  name,
  shortcut,
  children,
}: ControlProps): JSX.Element | null {
  if (!controls) return null;
  const hinted = controls.hintedMove?.thread === index && controls.hintedMove.control === control;
  return (
    <Button
      look={classes("small", { hinted })}
      icon={icon}
      label={`${name} ${thread.name}`}
      shortcut={index < numberedThreads ? shortcut : undefined}
      unavailable={thread.controls[control].options.length === 0}
      untabbed
      onClick={() => controls.use(control, index)}
    >
      {children}
    </Button>
  );
}

function Status({ screen, thread, index, controls }: Props): JSX.Element {
  const tags: [unknown, string, IconName | null, string][] = [
    [controls?.current === index && screen.threads.length > 1 && !screen.win, "current", null, "current"],
    [thread.in_critical_section, "in critical section", "flag", "critical"],
    [thread.status === "blocked", "blocked", "lock", "bad"],
    [thread.status === "ended", "ended", "check", ""],
    [thread.status === "not-started", "runs last", null, ""],
    [thread.background, "background", null, ""],
    [controls?.hintedThread === index, "move this one", "hint", "hint"],
  ];
  return (
    <p class="row thread-status">
      {tags.map(
        ([shown, text, icon, look]) =>
          Boolean(shown) && (
            <span key={text} class={`tag ${look}`}>
              {icon && <Icon name={icon} />}
              {text}
            </span>
          ),
      )}
    </p>
  );
}

function Values({ label, children }: { label: string; children: JSX.Element[] }): JSX.Element | null {
  if (children.length === 0) return null;
  return (
    <div class="row">
      <h3 class="label">{label}</h3>
      <ul class="row">{children}</ul>
    </div>
  );
}

function Details(props: Props): JSX.Element {
  const { screen, thread, index } = props;
  const last = screen.history.at(-1);
  return (
    <div class="thread-details">
      {thread.blocked && (
        <p class="blocked-reason">
          <Icon name="lock" /> <Sentence text={thread.blocked.text} />
        </p>
      )}
      {thread.controls.wake.options.length > 0 && (
        <ControlButton {...props} control="wake" icon="wake" name="Spurious wakeup">
          Spurious wakeup
        </ControlButton>
      )}
      {thread.controls.stale.options.length > 0 && (
        <ControlButton {...props} control="stale" icon="stale" name="Stale read">
          Stale read
        </ControlButton>
      )}
      {thread.controls.hoist.options.length > 0 && (
        <ControlButton {...props} control="hoist" icon="hoist" name="Hoist">
          Hoist
        </ControlButton>
      )}
      <Values label="Locals">
        {thread.locals.map((local, at) => (
          <li key={at}>
            <Value {...local} />
          </li>
        ))}
      </Values>
      <Values label="Temporaries">
        {thread.temporaries.map(({ name, of, value }) => (
          <li key={name}>
            <Value name={`${name} = ${of}`} value={value} />
          </li>
        ))}
      </Values>
      <Values label="Hoisted">
        {thread.hoisted.map((kept) => (
          <li key={kept.name}>
            <Value {...kept} />
          </li>
        ))}
      </Values>
      {screen.level.uses.write_through && (
        <div class="cache row">
          <h3 class="label">Cache</h3>
          {thread.cache.length === 0 && <span class="muted">empty</span>}
          <ol class="row">
            {thread.cache.map((write, at) => (
              <li key={at}>
                <Value {...write} />
              </li>
            ))}
          </ol>
          {thread.cache.length > 0 && (
            <ControlButton {...props} control="write_through" icon="cache" name="Write through the cache of">
              Write through
            </ControlButton>
          )}
        </div>
      )}
      {last?.thread === index && last.changes.length > 0 && (
        <p class="last-step">
          <span class="label">Last step</span> <code>{last.changes.join(" · ")}</code>
        </p>
      )}
    </div>
  );
}

export function Thread(props: Props): JSX.Element {
  const { screen, thread, index, controls } = props;
  const culprit = screen.win?.threads.includes(index);
  const select = (event: MouseEvent): void => {
    if (!(event.target as Element).closest("button, .line[tabindex]")) controls?.select(index, null);
  };
  const badge = (
    <span class="thread-badge" aria-hidden="true">
      {index + 1}
    </span>
  );
  if (isFolded(screen, index))
    return (
      <div role="group" aria-label={`Thread ${thread.name}`} class={`thread folded ${threadClass(index)}`}>
        {badge}
        <h2>
          {thread.name} <small>ended</small>
        </h2>
      </div>
    );
  return (
    <div
      role="group"
      aria-label={`Thread ${thread.name}`}
      class={classes(`thread ${threadClass(index)} ${thread.status}`, {
        current: !screen.win && controls?.current === index,
        culprit,
      })}
      onClick={select}
    >
      <div class="thread-head">
        {badge}
        <h2>{thread.name}</h2>
        <Status {...props} />
        <div class="thread-buttons">
          {screen.level.uses.advance_inside && (
            <ControlButton
              {...props}
              control="advance_inside"
              icon="inside"
              name="Advance inside"
              shortcut={`Shift+${index + 1}`}
            >
              Advance inside
            </ControlButton>
          )}
          <ControlButton {...props} control="advance" icon="advance" name="Advance" shortcut={`${index + 1}`}>
            Advance
          </ControlButton>
        </div>
      </div>
      <CallStack frames={thread.stack} />
      <Source {...props} racingLine={screen.win?.lines.find((racing) => racing.thread === index)?.line} />
      <Details {...props} />
    </div>
  );
}

export function Threads({
  screen,
  expanded = false,
  controls,
}: {
  screen: Screen;
  expanded?: boolean;
  controls?: BoardControls;
}): JSX.Element {
  const [columns, changing] = [columnCount(screen), screen.level.has_heap];
  return (
    <>
      <div class={classes("threads", { changing, crowded: columns > 3, lone: columns === 1 && !changing })}>
        {screen.threads.map((thread, index) => (
          <Thread key={index} {...{ screen, thread, index, expanded, controls }} />
        ))}
      </div>
      <WaitingTasks tasks={screen.tasks} />
    </>
  );
}
