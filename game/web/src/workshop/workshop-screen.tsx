// The Workshop: an editor for one's own level or C# program, with the solver's verdict as one types.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { type App, useApp } from "../app/app";
import { Frame } from "../app/frame";
import { type Loaded, useLoaded, Waiting } from "../app/loading";
import { typingPause, useDraft } from "../editor/drafts";
import { Editor, goToProblem } from "../editor/editor";
import { address, flag, listParam, type Route } from "../navigation/address";
import { levelAddress, type LevelName, packText, unpackText } from "../navigation/level-link";
import type { Draft as Source, Language, ParsedDraft, WorkshopReport } from "../protocol";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { pickFile, readText, saveFile } from "../ui/files";
import { useKeys } from "../ui/keys";
import { useAfter } from "../ui/timer";
import { classes } from "../ui/words";
import { type Draft, draftFor, draftKey, fileNameOf, findDraft, rememberLatest, titleOf } from "./documents";
import { errorReport, marksOf, Report } from "./report";
import { Shelf } from "./shelf";

const staleVerdictMs = 400;

/** Tells `onParsed` what kind of text it is before the search begins. */
async function check(
  { core }: App,
  source: Source,
  onParsed: (parsed: ParsedDraft) => void,
  signal: AbortSignal,
): Promise<WorkshopReport> {
  await typingPause(signal);
  const parsed = await core.ask("workshop-parse", source);
  signal.throwIfAborted();
  onParsed(parsed);
  return parsed.errors.length > 0 ? errorReport(parsed.errors) : core.ask("workshop", source, signal);
}

const nameOf = ({ text, name, entry }: Source): LevelName => ({ id: "", code: packText(text), file: name, entry });

function TestField({
  tests,
  entry,
  onPick,
}: {
  tests: string[];
  entry: string;
  onPick: (test: string) => void;
}): JSX.Element {
  return (
    <select
      class="field"
      aria-label="Test to check"
      value={entry}
      onChange={(event) => onPick(event.currentTarget.value)}
    >
      <option value="">Main, or else the first test</option>
      {tests.map((test) => (
        <option key={test}>{test}</option>
      ))}
    </select>
  );
}

function LinkDialog({ source, onClose }: { source: Source; onClose: () => void }): JSX.Element {
  const app = useApp();
  const link = new URL(levelAddress("level", nameOf(source)), location.href).href;
  const [copied, setCopied] = useState(false);
  return (
    <Dialog title="A link to this level" onClose={onClose}>
      <p>
        The link holds the whole level.{" "}
        {!STATIC_SITE &&
          "It opens while the game is running on the same port, or when its end, from the #, is put after the address of any copy of the game."}
      </p>
      <div class="shelf-row">
        <input
          class="field"
          readOnly
          aria-label="Link"
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
        <Button
          icon={copied ? "check" : "link"}
          onClick={() => app.run(async () => navigator.clipboard.writeText(link).then(() => setCopied(true)))}
        >
          {copied ? "Copied" : "Copy"}
        </Button>
      </div>
    </Dialog>
  );
}

/** What stands in place of a report: the search, or why there is none. */
function NoReport({ checked: { busy, error, cancel, reload } }: { checked: Loaded<WorkshopReport> }): JSX.Element {
  if (busy)
    return (
      <p class="row">
        <span class="busy">The solver is searching…</span>
        <Button look="small" onClick={cancel}>
          Cancel
        </Button>
      </p>
    );
  return (
    <p class="row" role={error ? "alert" : "status"}>
      {error ?? "The search was cancelled, so there is no verdict."}
      <Button look="small" onClick={reload}>
        Search again
      </Button>
    </p>
  );
}

interface Props {
  draft: Draft;
  language: Language;
  /** The test to check at first, if any. */
  firstTest: string;
  onOpen: (draft: Draft) => void;
}

function Workshop({ draft, language, firstTest, onOpen }: Props): JSX.Element {
  const app = useApp();
  const [text, setText] = useDraft(draftKey(draft.id), draft.text);
  const [dialog, setDialog] = useState<"shelf" | "link" | null>(null);
  const [parsed, setParsed] = useState<ParsedDraft | null>(null);
  const [test, setTest] = useState(firstTest);
  const named = /\.cs$/i.test(draft.file) ? draft.file : undefined;
  const isProgram = parsed ? parsed.is_program === true : named !== undefined;
  // A test that has been renamed is no longer the choice. A text with errors lists none.
  const entry =
    !parsed || (parsed.tests.length === 0 && parsed.errors.length > 0) || parsed.tests.includes(test) ? test : "";
  const source: Source = { text, name: named, entry: entry || undefined };
  const checked = useLoaded((signal) => check(app, source, setParsed, signal), [text, entry]);
  // The last verdict stays for a moment, dimmed, so that typing doesn't make it flicker.
  const [isSlow, setSlow] = useState(false);
  useAfter(checked.busy ? staleVerdictMs : 0, String(checked.busy), () => setSlow(checked.busy));
  const report = checked.busy && isSlow ? null : checked.value;
  const [isStarting, setStarting] = useState(false);
  const play = (moves: string[] = []): void =>
    app.run(async () => {
      setStarting(true);
      const [error] = (await app.core.ask("workshop-parse", source).finally(() => setStarting(false))).errors;
      const params = { moves: listParam(moves), watch: flag(isProgram && moves.length > 0) };
      if (!error) return app.router.go(levelAddress("level", nameOf(source), params));
      goToProblem(error);
      throw new Error(
        `The ${isProgram ? "program" : "level"} can’t be played until the error${error.line > 0 ? ` on line ${error.line}` : ""} is mended.`,
      );
    });
  const save = (): void => saveFile(fileNameOf({ ...draft, text }, isProgram), text);
  const open = (): void =>
    pickFile(".level,.cs", (file) => app.run(async () => onOpen(draftFor(await readText(file), file.name))));
  useKeys({
    "Control+Enter": () => play(),
    "Control+S": save,
    "Control+O": open,
    M: () => app.router.go(address("manual", "workshop")),
  });
  const close = (): void => setDialog(null);
  return (
    <Frame
      title={titleOf({ ...draft, text })}
      label="Workshop"
      busy={checked.busy || isStarting}
      actions={
        <>
          <Button look="quiet" icon="open" onClick={() => setDialog("shelf")}>
            Drafts and levels
          </Button>
          <Button look="quiet" icon="manual" href={address("manual", "workshop")}>
            Manual
          </Button>
        </>
      }
    >
      <div class="bench">
        <div class="stack bench-editor">
          <div class="row">
            <Button look="primary" icon="play" shortcut="Control+Enter" onClick={() => play()}>
              Play it
            </Button>
            <Button icon="cache" shortcut="Control+S" onClick={save}>
              Save
            </Button>
            <Button icon="link" onClick={() => setDialog("link")}>
              Link
            </Button>
            <Button look="push" icon="plus" onClick={() => onOpen(draftFor(language.template))}>
              New
            </Button>
            <Button icon="plus" onClick={() => onOpen(draftFor(language.program_template))}>
              New C#
            </Button>
            <Button icon="open" onClick={open}>
              Open a file
            </Button>
          </div>
          <Editor
            draft={draftKey(draft.id)}
            label="The level or program"
            text={text}
            words={language.words}
            isProgram={isProgram}
            marks={report ? marksOf(report) : []}
            onChange={setText}
          />
        </div>
        <section class={classes("card stack report", { stale: report && checked.busy })} aria-label="Verdict">
          {parsed && parsed.tests.length > 0 && <TestField tests={parsed.tests} entry={entry} onPick={setTest} />}
          {report ? <Report report={report} isProgram={isProgram} /> : <NoReport checked={checked} />}
          {report?.verdict === "winnable" && (
            <Button icon="flag" unavailable={checked.busy} onClick={() => checked.busy || play(report.moves)}>
              {isProgram ? "Watch the bug" : "Show the shortest win"}
            </Button>
          )}
        </section>
      </div>
      {dialog === "shelf" && <Shelf current={draft.id} onClose={close} />}
      {dialog === "link" && <LinkDialog source={source} onClose={close} />}
    </Frame>
  );
}

async function draftAt({ core }: App, route: Route, template: string): Promise<Draft> {
  const [code, id] = [route.params.get("code"), route.params.get("from")];
  if (code) return draftFor(unpackText(code), route.params.get("file") ?? "");
  if (id) return draftFor((await core.ask("source", { level: { id } })).text);
  return findDraft(route.subject) ?? draftFor(template);
}

export function WorkshopScreen({ route }: { route: Route }): JSX.Element {
  const app = useApp();
  const [opened, setOpened] = useState<Draft | null>(null);
  const { value, error, reload } = useLoaded(async () => {
    const language = await app.core.ask("language", {});
    const draft = await draftAt(app, route, language.template);
    setOpened(null);
    return { language, draft };
  }, [route]);
  const draft = opened ?? value?.draft;
  useLayoutEffect(() => {
    if (!draft) return;
    app.messages.clearFailure();
    rememberLatest(draft.id);
    app.router.record(address("workshop", draft.id), { replace: opened === null });
  }, [draft]);
  if (!value || !draft) return <Waiting error={error} reload={reload} />;
  return (
    <Workshop
      key={draft.id}
      draft={draft}
      language={value.language}
      firstTest={opened ? "" : (route.params.get("entry") ?? "")}
      onOpen={setOpened}
    />
  );
}
