// Repair: the player edits the program, and the solver attacks it.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useApp } from "../app/app";
import { Frame } from "../app/frame";
import { useLoaded, Waiting } from "../app/loading";
import { typingPause } from "../editor/drafts";
import { Editor, type Mark, marked, MarkList } from "../editor/editor";
import { Verdict, type VerdictLook } from "../editor/verdict";
import { address, type Route } from "../navigation/address";
import { levelAddress, type LevelName, levelNameOf, levelRefOf } from "../navigation/level-link";
import type { RepairHints, RepairTask, RepairVerdict, Word } from "../protocol";
import { LatestSearch } from "../transport/client";
import { Button } from "../ui/button";
import { Diff } from "../ui/code";
import { Figures } from "../ui/figures";
import { HintsCard } from "../ui/hints-card";
import { Icon } from "../ui/icon";
import { useKeys } from "../ui/keys";
import { useRevealed } from "../ui/reveal";
import { Sentence } from "../ui/sentence";
import { readStored, writeStored } from "../ui/storage";
import { Attack } from "./attack";
import { useRepairDraft } from "./draft";

const looks: Record<RepairVerdict["result"], VerdictLook> = {
  accepted: { title: "Proved safe", icon: "safe", tone: "good" },
  attacked: { title: "The solver broke it", icon: "flag", tone: "bad" },
  refused: { title: "Against the rules", icon: "lock", tone: "bad" },
  error: { title: "It doesn’t compile", icon: "warning", tone: "bad" },
  unknown: { title: "The solver can’t tell", icon: "warning", tone: "muted" },
};

/** A verdict, and the text that it is about. */
type Judged = RepairVerdict & { about: string; serial: number };

function Hints({ hints, onUse }: { hints: RepairHints; onUse: (text: string) => void }): JSX.Element {
  const items = hints.hints.map(({ text, diff, solution }) => ({
    text,
    extra: (
      <>
        {diff && <Diff lines={diff} />}
        {solution !== null && (
          <Button look="hint small" onClick={() => onUse(solution)}>
            Use this repair
          </Button>
        )}
      </>
    ),
  }));
  return <HintsCard title="Hints" items={items} asked={items.length} />;
}

function Outcome({ judged, isStale }: { judged: Judged; isStale: boolean }): JSX.Element {
  const problems = judged.attack ? [] : judged.problems;
  const card = useRevealed([judged.serial]);
  const accepted = judged.result === "accepted";
  return (
    <>
      <section class="card stack" aria-label="Verdict" ref={card}>
        <Verdict
          look={looks[judged.result]}
          text={problems.some(({ message }) => message === judged.text) ? "" : judged.text}
        />
        {isStale && <p class="muted">This is about the program as it was before your last edit.</p>}
        <MarkList marks={marked(problems, "error")} />
        {accepted && (
          <div class="row">
            <Figures of={{ "States explored": judged.states }} />
            <Button look="primary push" href="#/">
              Back to the levels
            </Button>
          </div>
        )}
      </section>
      {judged.attack && <Attack key={judged.serial} attack={judged.attack} />}
    </>
  );
}

function hintMarks(hints: RepairHints | null): Mark[] {
  const newest = hints?.hints.findLast(({ lines }) => lines.length > 0);
  return (newest?.lines ?? []).map((line) => ({
    line,
    column: 1,
    end_line: line,
    end_column: 1000,
    message: newest?.text ?? "",
    severity: "hint",
  }));
}

function Repair({ name, task, words }: { name: LevelName; task: RepairTask; words: Word[] }): JSX.Element {
  const app = useApp();
  const level = levelRefOf(name);
  const draftKey = `repair:${name.id || name.code}`;
  const { text, setText, isOutdated } = useRepairDraft(draftKey, task.text);
  const [judged, setJudged] = useState<Judged | null>(null);
  const [judging, setJudging] = useState(false);
  const [depth, setDepth] = useState(0);
  const { value: hints, busy: hinting } = useLoaded(
    async (signal) =>
      depth === 0 ? null : typingPause(signal).then(() => app.core.ask("repair-hint", { level, text, depth })),
    [depth, depth > 0 && text, task.revision],
  );
  useLayoutEffect(
    () => void (hints && app.messages.announce(hints.hints.at(-1)?.text ?? "There are no hints.")),
    [hints?.hints.length],
  );
  const [search] = useState(() => new LatestSearch());
  const parsed = useLoaded(
    (signal) =>
      typingPause(signal).then(() =>
        app.core.ask("workshop-parse", { text, name: task.is_program ? "Repair.cs" : undefined }),
      ),
    [text],
  );

  const cancel = (): void => {
    search.cancel();
    setJudging(false);
  };
  useLayoutEffect(() => cancel, [text, task.revision]);
  useLayoutEffect(() => setJudged(null), [task.revision]);
  const judge = (): void =>
    app.run(async () => {
      const signal = search.start();
      setJudging(true);
      const hinted = depth > 0 || readStored(`hinted-${draftKey}`) !== null;
      const verdict = await app.core
        .ask("repair", { level, text, hinted }, signal)
        .finally(() => signal.aborted || setJudging(false));
      setJudged({ ...verdict, about: text, serial: (judged?.serial ?? 0) + 1 });
      app.messages.announce(`${looks[verdict.result].title}. ${verdict.text}`);
    });
  const askForHint = (): void => {
    writeStored(`hinted-${draftKey}`, "1");
    if (hints?.more !== false) setDepth(depth + 1);
  };
  const startOver = (): void => {
    setText(task.text);
    app.messages.announce("The original is back. Undo in the editor brings back your edits.");
  };
  useKeys({ "Control+Enter": judge, H: askForHint, M: () => app.router.go(address("manual", "repair")) });

  const errors = judged?.about === text && judged.problems.length > 0 ? judged.problems : (parsed.value?.errors ?? []);
  const actions = (
    <>
      <Button look="quiet" icon="flag" href={levelAddress("level", name)}>
        Break it again
      </Button>
      <Button look="quiet" icon="manual" href={address("manual", "repair")}>
        Manual
      </Button>
    </>
  );
  return (
    <Frame title={task.title} label="Repair" actions={actions} busy={judging || hinting}>
      <p class="repair-task">
        <Sentence text={task.task} />{" "}
        {task.repaired && (
          <span class="tag good">
            <Icon name="check" /> repaired before
          </span>
        )}
      </p>
      {isOutdated && (
        <p class="level-warning" role="status">
          <Icon name="warning" /> The level’s file has changed since you began this repair. Start over takes the new
          program.
        </p>
      )}
      <div class="bench repair">
        <div class="stack bench-editor">
          <div class="row">
            <Button look="primary" icon="play" shortcut="Control+Enter" onClick={judge}>
              Let the solver attack
            </Button>
            <Button look="hint" icon="hint" unavailable={hints?.more === false} onClick={askForHint}>
              Hint
            </Button>
            <Button look="push terse" icon="reset" unavailable={text === task.text} onClick={startOver}>
              Start over
            </Button>
          </div>
          <Editor
            draft={draftKey}
            label="The program"
            text={text}
            words={words}
            isProgram={task.is_program === true}
            marks={[...marked(errors, "error"), ...hintMarks(hints)]}
            onChange={setText}
          />
        </div>
        <div class="stack">
          {judging && (
            <p class="card row when-slow">
              <span class="busy">The solver is attacking…</span>
              <Button look="small" onClick={cancel}>
                Cancel
              </Button>
            </p>
          )}
          {hints && <Hints hints={hints} onUse={setText} />}
          {judged ? (
            <Outcome judged={judged} isStale={judged.about !== text} />
          ) : (
            <section class="card stack" aria-label="How Repair works">
              <Verdict
                look={{ title: "The sides have changed", icon: "repair", tone: "accent" }}
                text="Edit the program, then let the solver attack. It will show you the shortest schedule that breaks your version, or prove that there is none."
              />
              <MarkList marks={marked(errors, "error")} />
            </section>
          )}
          <details class="card rules-card" open={!judged || judged.result === "refused"}>
            <summary>The rules</summary>
            <ul>
              {task.rules.map((rule) => (
                <li key={rule}>
                  <Sentence text={rule} />
                </li>
              ))}
            </ul>
          </details>
        </div>
      </div>
    </Frame>
  );
}

export function RepairScreen({ route }: { route: Route }): JSX.Element {
  const { core, stamp } = useApp();
  const name = levelNameOf(route);
  const { value, error, reload } = useLoaded(
    async () =>
      Promise.all([core.ask("repair-open", { level: levelRefOf(name) }), core.ask("language", {})]).then(
        ([task, { words }]) => ({ name, task, words }),
      ),
    [levelAddress("repair", name), stamp.value],
  );
  const isLoaded = value && levelAddress("repair", value.name) === levelAddress("repair", name);
  return isLoaded ? <Repair {...value} /> : <Waiting error={error} reload={reload} />;
}
