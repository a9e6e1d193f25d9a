// A name with its value, and what the value was if the last action changed it.
import type { JSX } from "preact";
import type { SharedVariable } from "../protocol";
import { classes } from "../ui/words";

interface Props {
  name: string;
  value: string;
  was?: string | null;
  kind?: SharedVariable["kind"];
}

export function Value({ name, value, was = null, kind }: Props): JSX.Element {
  return (
    <span class={classes("value", { changed: was !== null })}>
      <span class="value-name">
        {name}
        {kind === "object" ? ":" : " ="}
      </span>{" "}
      <b key={value}>{value}</b>
      {was !== null && <small> was {was}</small>}
    </span>
  );
}
