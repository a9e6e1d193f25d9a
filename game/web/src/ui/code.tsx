// Highlighted source, and a difference between two sources.
import type { JSX } from "preact";
import type { DiffLine, Token } from "../protocol";
import { classes } from "./words";

const longestIndent = 80;

export const textOf = (tokens: Token[]): string => tokens.map((token) => token.text).join("");

/** The lines without the indentation that they all share. */
export function dedented<T extends { tokens: Token[] }>(lines: T[]): T[] {
  const indents = lines.map(({ tokens }) => textOf(tokens).search(/\S/)).filter((indent) => indent >= 0);
  const shared = new RegExp(`^\\s{0,${Math.min(...indents, longestIndent)}}`);
  return lines.map((line) => ({
    ...line,
    tokens: line.tokens.map((token, index) => (index > 0 ? token : { ...token, text: token.text.replace(shared, "") })),
  }));
}

/** In a narrow column, a long call wraps after its bracket, not within a name. */
const breakable = (text: string): (string | JSX.Element)[] =>
  text.split(/(?<=\()(?!\))/).flatMap((part, index) => (index > 0 ? [<wbr key={index} />, part] : part));

/** One line. When it wraps, the rest hangs under its own indentation. */
export function Code({ tokens }: { tokens: Token[] }): JSX.Element {
  const indent = /^\s*/.exec(textOf(tokens))?.[0].replaceAll("\t", "  ").length ?? 0;
  return (
    <code class="code" style={{ "--indent": indent }}>
      {tokens.map((token, index) => (
        <span key={index} class={classes(`token-${token.kind}`, { "token-active": token.active })}>
          {token.kind === "plain" ? breakable(token.text) : token.text}
        </span>
      ))}
    </code>
  );
}

const signs = { same: "", removed: "−", added: "+" };
const contextLines = 2;

/** Shows the changes with a few lines around them. */
export function Diff({ lines }: { lines: DiffLine[] }): JSX.Element {
  const shown = (index: number): boolean =>
    lines.slice(Math.max(0, index - contextLines), index + contextLines + 1).some((line) => line.change !== "same");
  return (
    <div class="listing diff">
      {lines.map((line, index) =>
        shown(index) ? (
          <div key={index} class={`diff-${line.change}`}>
            <span aria-hidden="true">{signs[line.change]}</span>
            {line.change !== "same" && <span class="visually-hidden">{line.change}: </span>}
            <Code tokens={line.tokens} />
          </div>
        ) : (
          index > 0 &&
          shown(index - 1) && (
            <div key={index} class="muted" aria-hidden="true">
              <span>⋮</span>
            </div>
          )
        ),
      )}
    </div>
  );
}
