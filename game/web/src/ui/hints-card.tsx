// The card of hints given so far, for a level, a puzzle or a repair.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./button";
import { Icon } from "./icon";
import { useRevealed } from "./reveal";
import { Sentence } from "./sentence";
import { classes } from "./words";

export interface HintItem {
  text: string;
  kind?: string;
  /** It can be acted on, so it stands out as the newest does. */
  offered?: boolean;
  /** Goes under the text. */
  extra?: ComponentChildren;
}

interface Props {
  title?: string;
  items: HintItem[];
  /** How many the player has asked for. Each new one brings the card into sight. */
  asked: number;
  /** The screen binds H to this, and Shift+H to `onClose`. */
  onMore?: (() => void) | undefined;
  onClose?: () => void;
  children?: ComponentChildren;
}

export function HintsCard({ title = "Additional Hints", items, asked, onMore, onClose, children }: Props): JSX.Element {
  const card = useRevealed([asked]);
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [items.length]);
  return (
    <section class="card stack hints" aria-label={title} ref={card}>
      <div class="row">
        <h2>
          <Icon name="hint" /> {title}
        </h2>
        {onClose && (
          <Button look="quiet small push" icon="close" label="Close the hints" shortcut="Shift+H" onClick={onClose} />
        )}
      </div>
      <ol class="hint-list" ref={list} tabIndex={0} aria-label="Hints so far">
        {items.map(({ text, kind = "written", offered, extra }, index) => (
          <li key={index} class={classes(`stack hint-${kind}`, { newest: index === items.length - 1 || offered })}>
            <p>
              <Sentence text={text} />
            </p>
            {extra}
          </li>
        ))}
      </ol>
      {onMore && (
        <Button icon="hint" shortcut="H" onClick={onMore}>
          Tell me more
        </Button>
      )}
      {children}
    </section>
  );
}
