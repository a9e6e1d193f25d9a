// The top of the level screen: the objective, the hint, and the toolbar.
import type { JSX } from "preact";
import { fieldsOf } from "../board/fields";
import { Value } from "../board/value";
import type { Screen } from "../protocol";
import { Button } from "../ui/button";
import { Icon } from "../ui/icon";
import { Objective } from "../ui/objective";
import { Sentence } from "../ui/sentence";
import { useTooltip } from "../ui/tooltip";
import { classes, threadClass } from "../ui/words";
import { type Action, historyActions, threadActions } from "./actions";
import type { Attempt } from "./attempt";
import type { Play } from "./play";

/** What in a level's file may have been misread. */
export function Warnings({ screen }: { screen: Screen }): JSX.Element {
  return (
    <>
      {screen.level.warnings.map(({ line, message }, index) => (
        <p key={index} class="level-warning">
          <b>
            <Icon name="warning" /> Warning{line > 0 && `, line ${line}`}
          </b>{" "}
          <Sentence text={message} />
        </p>
      ))}
    </>
  );
}

export function Briefing({ attempt: { play, hints }, screen }: { attempt: Attempt; screen: Screen }): JSX.Element {
  const tooltip = useTooltip();
  const { objective, hint, rules, uses } = screen.level;
  const won = screen.win !== null;
  const tags = (
    <ul class="row rules" aria-label="This level’s rules">
      {rules.map((rule) => (
        <li key={rule.label} class="tag" tabIndex={0} {...tooltip(rule)}>
          {rule.label}
        </li>
      ))}
    </ul>
  );
  return (
    <Objective objective={objective} hint={hint} rules={tags} canHint={!won} onHint={() => hints.more()}>
      {uses.claim && (
        <Button
          icon="safe"
          shortcut="S"
          title="Claim that no schedule can break this program"
          unavailable={won}
          onClick={() => won || play.claim()}
        >
          It’s safe
        </Button>
      )}
    </Objective>
  );
}

function ActionButton({ action }: { action: Action }): JSX.Element {
  const { name, help, run, ...rest } = action;
  return (
    <Button {...rest} title={help} onClick={run}>
      {name}
    </Button>
  );
}

export function Toolbar({ play, screen }: { play: Play; screen: Screen }): JSX.Element {
  const actions = threadActions(play, screen);
  return (
    <div
      class={classes(`toolbar row ${threadClass(play.current.value)}`, { full: actions.length > 5 })}
      role="group"
      aria-label="Controls"
    >
      {actions.map((action) => (
        <ActionButton key={action.name} action={action} />
      ))}
      <div class="row push history-actions">
        {historyActions(play, screen).map((action) => (
          <ActionButton key={action.name} action={action} />
        ))}
      </div>
      {/* On a small screen, the shared memory itself is out of sight. */}
      <div class="glance" aria-hidden="true" tabIndex={-1}>
        {screen.shared.map((variable) => variable.kind !== "constant" && <Value key={variable.name} {...variable} />)}
        {fieldsOf(screen).map(({ name, value, was }) => was !== null && <Value key={name} {...{ name, value, was }} />)}
      </div>
    </div>
  );
}
