// A search box that "/" focuses, and the matching that goes with it.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { useKeys } from "./keys";

/** Every word of `query` is somewhere in `text`, in any letter case. */
export const matches = (text: string, query: string): boolean =>
  query
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.toLowerCase().includes(word));

interface Props {
  label: string;
  value: string;
  onInput: (value: string) => void;
  onEnter: () => void;
}

export function SearchField({ label, value, onInput, onEnter }: Props): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const focus = (): void => field.current?.focus();
  useKeys({ "/": focus, "Shift+7": (event) => event.key === "/" && focus() });
  return (
    <input
      ref={field}
      class="field"
      type="search"
      aria-label={label}
      aria-keyshortcuts="/"
      placeholder={label}
      value={value}
      onInput={(event) => onInput(event.currentTarget.value)}
      onKeyDown={(event) => event.key === "Enter" && onEnter()}
    />
  );
}
