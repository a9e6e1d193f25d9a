// The parts of any chapter in the menu: the folding card, and a tile in it.
import type { ComponentChildren, JSX } from "preact";
import { Icon } from "../ui/icon";
import { classes, threadClass } from "../ui/words";

const mostBeads = 16;

interface FolderProps {
  title: string;
  summary: string;
  /** Its place in the menu, which picks its colour. */
  index: number;
  /** Everything in it that can be won, even what a search hides. */
  entries: { id: string; result: unknown }[];
  open: boolean;
  look?: string;
  children: ComponentChildren;
}

export function Folder({ title, summary, index, entries, open, look = "", children }: FolderProps): JSX.Element {
  return (
    <details class={`chapter ${look} ${threadClass(index)}`} open={open}>
      <summary>
        <span class="chapter-name">
          <h2>{title}</h2>
          <span class="muted">{summary}</span>
        </span>
        <span class="beads" aria-hidden="true">
          {entries.slice(0, mostBeads).map(({ id, result }) => (
            <i key={id} class={result ? "won" : ""} />
          ))}
        </span>
        <span class="chapter-count">
          {entries.filter(({ result }) => result).length}/{entries.length}
          <span class="visually-hidden"> won</span>
        </span>
        <Icon name="down" />
      </summary>
      <ol class="level-tiles">{children}</ol>
    </details>
  );
}

interface TileProps {
  href: string;
  label: JSX.Element | string;
  title: string;
  won?: boolean;
  next?: boolean;
  /** A link of its own, at the tile's end. */
  aside?: ComponentChildren;
  /** Goes under the title. */
  children: ComponentChildren;
}

export function Tile({ href, label, title, won, next, aside, children }: TileProps): JSX.Element {
  return (
    <li class={classes("level-tile", { won, next })}>
      <a href={href}>
        <span class="level-label">{label}</span>
        <span class="level-name">
          <b>{title}</b>
          {children}
        </span>
      </a>
      {aside}
    </li>
  );
}
