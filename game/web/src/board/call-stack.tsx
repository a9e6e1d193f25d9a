// The calls that led a thread to the method that it shows.
import type { JSX } from "preact";
import type { StackFrame } from "../protocol";

/** Of a deep recursion, only the outermost call and the innermost few are shown. */
const innermost = 4;

export function CallStack({ frames }: { frames: StackFrame[] }): JSX.Element | null {
  if (frames.length === 0) return null;
  const hidden = frames.length > innermost + 2 ? frames.length - innermost - 1 : 0;
  const rows = frames.map(({ method, file, line, text }, index) => (
    <li key={index} title={`${file}, line ${line}`}>
      <b>{method}</b> {index < frames.length - 1 && <code>{text.trim()}</code>}
    </li>
  ));
  if (hidden > 0) rows.splice(1, hidden, <li key="hidden">{hidden} more calls</li>);
  return (
    <ol class="call-stack" aria-label="Call stack, outermost first">
      {rows}
    </ol>
  );
}
