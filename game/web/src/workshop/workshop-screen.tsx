// The Workshop: an editor for one's own level, with the solver's verdict as one types.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { type App, useApp } from "../app/app";
import { Frame } from "../app/frame";
import { type Loaded, useLoaded, Waiting } from "../app/loading";
import { typingPause, useDraft } from "../editor/drafts";
import { Editor, goToProblem } from "../editor/editor";
import { address, listParam, type Route } from "../navigation/address";
import { packText, unpackText } from "../navigation/level-link";
import type { Language, WorkshopReport } from "../protocol";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { pickFile, readText, saveFile } from "../ui/files";
import { useKeys } from "../ui/keys";
import { useAfter } from "../ui/timer";
import { classes } from "../ui/words";
import { type Draft, draftFor, draftKey, findDraft, rememberLatest, titleOf } from "./documents";
import { errorReport, marksOf, Report } from "./report";
import { Shelf } from "./shelf";

const staleVerdictMs = 400;

async function check({ core }: App, text: string, signal: AbortSignal): Promise<WorkshopReport> {
  await typingPause(signal);
  const { errors } = await core.ask("workshop-parse", { text });
  signal.throwIfAborted();
  return errors.length > 0 ? errorReport(errors) : core.ask("workshop", { text }, signal);
}

const fileNameOf = (text: string): string =>
  `${
    titleOf(text)
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-") ?? "untitled"
  }.level`;

function LinkDialog({ text, onClose }: { text: string; onClose: () => void }): JSX.Element {
  const app = useApp();
  const link = new URL(address("level", "", { code: packText(text) }), location.href).href;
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
  onOpen: (draft: Draft) => void;
}

function Workshop({ draft, language, onOpen }: Props): JSX.Element {
  const app = useApp();
  const [text, setText] = useDraft(draftKey(draft.id), draft.text);
  const [dialog, setDialog] = useState<"shelf" | "link" | null>(null);
  const checked = useLoaded((signal) => check(app, text, signal), [text]);
  // The last verdict stays for a moment, dimmed, so that typing doesn't make it flicker.
  const [isSlow, setSlow] = useState(false);
  useAfter(checked.busy ? staleVerdictMs : 0, String(checked.busy), () => setSlow(checked.busy));
  const report = checked.busy && isSlow ? null : checked.value;
  const [isStarting, setStarting] = useState(false);
  const play = (moves: string[] = []): void =>
    app.run(async () => {
      setStarting(true);
      const [error] = (await app.core.ask("workshop-parse", { text }).finally(() => setStarting(false))).errors;
      if (!error) return app.router.go(address("level", "", { moves: listParam(moves), code: packText(text) }));
      goToProblem(error);
      throw new Error(
        `The level can’t be played until the error${error.line > 0 ? ` on line ${error.line}` : ""} is mended.`,
      );
    });
  const save = (): void => saveFile(draft.file || fileNameOf(text), text);
  const open = (): void =>
    pickFile(".level", (file) => app.run(async () => onOpen(draftFor(await readText(file), file.name))));
  useKeys({
    "Control+Enter": () => play(),
    "Control+S": save,
    "Control+O": open,
    M: () => app.router.go(address("manual", "workshop")),
  });
  const close = (): void => setDialog(null);
  return (
    <Frame
      title={titleOf(text)}
      label="Workshop"
      busy={checked.busy || isStarting}
      actions={
        <Button look="quiet" icon="manual" href={address("manual", "workshop")}>
          Manual
        </Button>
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
            <Button icon="open" onClick={open}>
              Open a file
            </Button>
            <Button icon="manual" onClick={() => setDialog("shelf")}>
              Drafts and levels
            </Button>
          </div>
          <Editor
            draft={draftKey(draft.id)}
            label="The level"
            text={text}
            words={language.words}
            marks={report ? marksOf(report) : []}
            onChange={setText}
          />
        </div>
        <section class={classes("card stack report", { stale: report && checked.busy })} aria-label="Verdict">
          {report ? <Report report={report} /> : <NoReport checked={checked} />}
          {report?.verdict === "winnable" && (
            <Button icon="flag" unavailable={checked.busy} onClick={() => checked.busy || play(report.moves)}>
              Show the shortest win
            </Button>
          )}
        </section>
      </div>
      {dialog === "shelf" && <Shelf current={draft.id} onClose={close} />}
      {dialog === "link" && <LinkDialog text={text} onClose={close} />}
    </Frame>
  );
}

async function draftAt({ core }: App, route: Route, template: string): Promise<Draft> {
  const [code, id] = [route.params.get("code"), route.params.get("from")];
  if (code) return draftFor(unpackText(code));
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
  return <Workshop key={draft.id} draft={draft} language={value.language} onOpen={setOpened} />;
}
