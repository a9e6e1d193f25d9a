// Highlighting, completion and hover help for the editor, all from the language's one table.
import { autocompletion, type CompletionContext, type CompletionResult } from "@codemirror/autocomplete";
import { StreamLanguage, type StreamParser, type StringStream } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { type EditorView, hoverTooltip, type Tooltip } from "@codemirror/view";
import { address } from "../navigation/address";
import type { Word } from "../protocol";
import { highlighting } from "./highlighting";

const identifier = /[\p{L}_][\p{L}\p{N}_]*/u;
const sectionLine = /^\s*(?!case\b|default\b)[\p{L}_][\p{L}\p{N}_ ]*(\[[^\]]*\])?\s*:\s*(?=\/\/|$)/u;
const styles: Partial<Record<Word["kind"], string>> = {
  keyword: "keyword",
  type: "typeName",
  builtin: "macroName",
  member: "macroName",
};

interface Place {
  inCode: boolean;
  inComment: boolean;
}

function parser(words: Word[]): StreamParser<Place> {
  const headers = new Set(words.filter((word) => word.kind === "header").map((word) => word.name.toLowerCase()));
  // A word's own entry comes last, so that `int` is a type although `int.MaxValue` is a built-in.
  const parts = words.flatMap(({ name, kind }) => name.split(".").map((part) => ({ name: part, kind })));
  const styleOf = new Map(
    [...parts, ...words].filter(({ kind }) => styles[kind]).map(({ name, kind }) => [name, styles[kind]]),
  );

  function lineStart(stream: StringStream, place: Place): string | null {
    const key = /^(\w+)\s*:/.exec(stream.string);
    if (!place.inCode && key && headers.has(key[1]?.toLowerCase() ?? "") && stream.match(key[0])) return "keyword";
    if (!stream.match(sectionLine)) return null;
    place.inCode = true;
    return "heading";
  }

  function code(stream: StringStream, place: Place): string | null {
    if (place.inComment || stream.match("/*")) {
      place.inComment = !stream.match(/^.*?\*\//);
      if (place.inComment) stream.skipToEnd();
      return "comment";
    }
    if (stream.match(/^\/\/.*/)) return "comment";
    if (stream.match(/^\$?"(\\.|[^"\\])*"?/)) return "string";
    if (stream.match(/^\d[\w.]*/)) return "number";
    if (stream.match("null-instruction") || stream.match(identifier)) return styleOf.get(stream.current()) ?? null;
    stream.next();
    return null;
  }

  return {
    startState: () => ({ inCode: false, inComment: false }),
    languageData: { commentTokens: { line: "//" } },
    token(stream, place) {
      const style = stream.sol() && !place.inComment ? lineStart(stream, place) : null;
      if (style) return style;
      if (place.inCode) return code(stream, place);
      stream.skipToEnd();
      return null;
    },
  };
}

function helpCard(word: Word): HTMLElement {
  const element = <Tag extends "div" | "code" | "p" | "a">(
    tag: Tag,
    fields: Partial<HTMLElementTagNameMap[Tag]>,
  ): HTMLElement => Object.assign(document.createElement(tag), fields);
  const card = element("div", { className: "word-help" });
  card.append(element("code", { textContent: word.signature || word.name }), element("p", { textContent: word.help }));
  if (word.manual)
    card.append(element("a", { textContent: "Read more in the Manual", href: address("manual", word.manual) }));
  return card;
}

function complete(words: Word[], context: CompletionContext): CompletionResult | null {
  const typed = context.matchBefore(/[\w.]*/);
  if (!typed || (!typed.text && !context.explicit) || /^\d/.test(typed.text)) return null;
  const line = context.state.doc.lineAt(context.pos);
  const inCode = context.state
    .sliceDoc(0, line.from)
    .split("\n")
    .some((text) => sectionLine.test(text));
  const startsLine = typed.from === line.from;
  const before = context.state.sliceDoc(line.from, typed.from);
  if ((!inCode && !startsLine) || before.includes("//") || before.split('"').length % 2 === 0) return null;
  const owner = typed.text.slice(0, typed.text.lastIndexOf(".") + 1);
  const isMember = owner !== "" && !words.some((word) => word.name.startsWith(owner));
  const fits = ({ kind }: Word): boolean => {
    if (isMember || kind === "member") return isMember && kind === "member";
    return kind === "section" ? startsLine : (kind === "header") !== inCode;
  };
  const options = words.filter(fits).map((word) => ({
    label: word.name,
    apply: word.kind === "header" ? `${word.name}: ` : word.kind === "section" ? `${word.name}:` : word.name,
    info: () => helpCard({ ...word, manual: "" }),
  }));
  return { from: typed.from + (isMember ? owner.length : 0), options, validFor: /^\w*$/ };
}

function hover(words: Word[], view: EditorView, position: number): Tooltip | null {
  const range = view.state.wordAt(position);
  if (!range) return null;
  const line = view.state.doc.lineAt(position);
  const alone = view.state.sliceDoc(range.from, range.to);
  const owner = /\w+\.$/.exec(view.state.sliceDoc(line.from, range.from))?.[0] ?? "";
  const member = /^\.\w+/.exec(view.state.sliceDoc(range.to, line.to))?.[0] ?? "";
  const word = [owner + alone, alone + member, alone]
    .map((text) => words.find((each) => each.name === text))
    .find(Boolean);
  return word ? { pos: range.from, end: range.to, above: true, create: () => ({ dom: helpCard(word) }) } : null;
}

export const levelLanguage = (words: Word[]): Extension => [
  StreamLanguage.define(parser(words)),
  highlighting,
  autocompletion({ icons: false, override: [(context) => complete(words, context)] }),
  hoverTooltip((view, position) => hover(words, view, position)),
];
