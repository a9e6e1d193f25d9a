// A name with its value, and what the value was if the last action changed it.
import type { JSX } from "preact";
import { classes } from "../ui/words";

export function Value({ name, value, was = null }: { name: string; value: string; was?: string | null }): JSX.Element {
  return (
    <span class={classes("value", { changed: was !== null })}>
      <span class="value-name">{name}</span> <b key={value}>{value}</b>
      {was !== null && <small> was {was}</small>}
    </span>
  );
}
