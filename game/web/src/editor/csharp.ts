// Highlighting, indentation and completion for a C# program.
import { autocompletion, completeAnyWord } from "@codemirror/autocomplete";
import { indentOnInput, indentUnit, StreamLanguage } from "@codemirror/language";
import { csharp } from "@codemirror/legacy-modes/mode/clike";
import type { Extension } from "@codemirror/state";
import { highlighting } from "./highlighting";

const language = StreamLanguage.define({
  ...csharp,
  // By C#'s conventions, a name with a capital is a method where it is called, and a type unless it is a member.
  token(stream, state) {
    const style = csharp.token(stream, state);
    if ((style !== "variable" && style !== "def") || !/^\p{Lu}/u.test(stream.current())) return style;
    const before = stream.string.slice(0, stream.start);
    if (stream.peek() === "(" && !/\bnew\s+$/.test(before)) return "macroName";
    return before.endsWith(".") ? style : "typeName";
  },
});

export const programLanguage: Extension = [
  language,
  highlighting,
  indentUnit.of("    "),
  indentOnInput(),
  autocompletion({ icons: false, activateOnTyping: false, override: [completeAnyWord] }),
];
