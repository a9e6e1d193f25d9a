// Highlighted source, and a difference between two sources.
import type { JSX } from "preact";
import type { DiffLine, Token } from "../protocol";
import { classes } from "./words";

export const textOf = (tokens: Token[]): string => tokens.map((token) => token.text).join("");

/** One line. When it wraps, the rest hangs under its own indentation. */
export function Code({ tokens }: { tokens: Token[] }): JSX.Element {
  const indent = /^\s*/.exec(textOf(tokens))?.[0].replaceAll("\t", "  ").length ?? 0;
  return (
    <code class="code" style={{ "--indent": indent }}>
      {tokens.map((token, index) => (
        <span key={index} class={classes(`token-${token.kind}`, { "token-active": token.active })}>
          {token.text}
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
