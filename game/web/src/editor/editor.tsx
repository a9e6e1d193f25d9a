// The CodeMirror editor that Repair and the Workshop share.
import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyField, historyKeymap } from "@codemirror/commands";
import { bracketMatching } from "@codemirror/language";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { Compartment, EditorState, type Extension, type Text } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Problem, Word } from "../protocol";
import { Icon } from "../ui/icon";
import { Sentence } from "../ui/sentence";
import { programLanguage } from "./csharp";
import { levelLanguage } from "./language";

export type Mark = Problem & { severity: "error" | "warning" | "hint" };

export const marked = (problems: Problem[], severity: Mark["severity"]): Mark[] =>
  problems.map((problem) => ({ ...problem, severity }));

/** The core counts columns in characters, and the editor in UTF-16 units. */
function offsetOf(doc: Text, line: number, column: number): number {
  const { from, text } = doc.line(Math.max(1, Math.min(line, doc.lines)));
  return from + [...text].slice(0, Math.max(0, column - 1)).join("").length;
}

function diagnosticOf(doc: Text, { line, column, end_line, end_column, message, severity }: Mark): Diagnostic {
  const from = offsetOf(doc, line, column);
  return { from, to: Math.max(from, offsetOf(doc, end_line, end_column)), message, severity };
}

function editorView(): EditorView | null {
  const element = document.querySelector<HTMLElement>(".cm-editor");
  return element && EditorView.findFromDOM(element);
}

/** Each draft's text, selection and undo history, from when its editor was last closed. */
const closedEditors = new Map<string, unknown>();
const languageSlot = new Compartment();
const lasting = { history: historyField };

interface Props {
  /** Names the draft. */
  draft: string;
  label: string;
  /** Setting another text is an edit, which can be undone. */
  text: string;
  /** Of the language of levels. */
  words: Word[];
  isProgram: boolean;
  marks: Mark[];
  onChange: (text: string) => void;
}

export function Editor({ draft, label, text, words, isProgram, marks, onChange }: Props): JSX.Element {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView | null>(null);
  const notify = useRef(onChange);
  notify.current = onChange;
  const language = (): Extension => (isProgram ? programLanguage : levelLanguage(words));

  useLayoutEffect(() => {
    const extensions = [
      lineNumbers(),
      lintGutter(),
      highlightActiveLine(),
      history(),
      bracketMatching(),
      closeBrackets(),
      languageSlot.of(language()),
      // Control+Enter belongs to the screen, and Tab moves the focus on.
      keymap.of([...closeBracketsKeymap, ...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"), ...historyKeymap]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      EditorView.updateListener.of((update) => update.docChanged && notify.current(update.state.doc.toString())),
    ];
    const closed = closedEditors.get(draft);
    const state = closed
      ? EditorState.fromJSON(closed, { extensions }, lasting)
      : EditorState.create({ doc: text, extensions });
    const editor = new EditorView({ parent: parent.current ?? undefined, state });
    view.current = editor;
    editor.focus();
    return () => {
      closedEditors.set(draft, editor.state.toJSON(lasting));
      editor.destroy();
    };
  }, []);

  useLayoutEffect(() => {
    const state = view.current?.state;
    if (state && !state.doc.eq(state.toText(text)))
      view.current?.dispatch({ changes: { from: 0, to: state.doc.length, insert: text } });
  }, [text]);

  useLayoutEffect(() => view.current?.dispatch({ effects: languageSlot.reconfigure(language()) }), [isProgram]);

  useLayoutEffect(() => {
    const state = view.current?.state;
    if (state)
      view.current?.dispatch(
        setDiagnostics(
          state,
          marks.filter(({ line }) => line > 0).map((mark) => diagnosticOf(state.doc, mark)),
        ),
      );
  }, [JSON.stringify(marks)]);

  return <div class="editor" ref={parent} />;
}

export function goToProblem({ line, column }: Problem): void {
  const view = editorView();
  view?.dispatch({ selection: { anchor: offsetOf(view.state.doc, line, column) }, scrollIntoView: true });
  view?.focus();
}

/** The marks as a list, each of which leads to its place in the editor. */
export function MarkList({ marks }: { marks: Mark[] }): JSX.Element | null {
  if (marks.length === 0) return null;
  return (
    <ul class="stack marks">
      {marks.map((mark, index) => (
        <li key={index}>
          <button type="button" class={mark.severity} onClick={() => goToProblem(mark)}>
            <b>
              <Icon name="warning" /> {mark.severity === "error" ? "Error" : "Warning"}
              {mark.line > 0 && `, line ${mark.line}`}
            </b>{" "}
            <Sentence text={mark.message} />
          </button>
        </li>
      ))}
    </ul>
  );
}
