// A sentence from the core, in which `backticks` quote the program's own words.
import type { JSX } from "preact";

export function Sentence({ text }: { text: string }): JSX.Element {
  return (
    <>
      {text.split(/`([^`]+)`/).map((part, index) =>
        index % 2 ? (
          <code key={index} class="quoted">
            {part}
          </code>
        ) : (
          part
        ),
      )}
    </>
  );
}
