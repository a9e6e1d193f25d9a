// A button, or a link that looks like one, with its icon and its key.
import type { ComponentChildren, JSX } from "preact";
import { Icon, type IconName } from "./icon";

interface Props {
  children?: ComponentChildren;
  icon?: IconName;
  /** The key, as `aria-keyshortcuts` writes it. */
  shortcut?: string;
  look?: string;
  /** The name, where the content doesn't give it. */
  label?: string;
  title?: string;
  href?: string;
  pressed?: boolean;
  /** An unavailable button keeps its focus and its click, so that it can say why. */
  unavailable?: boolean;
  /** Left out of the Tab order, because it has a key of its own. */
  untabbed?: boolean;
  onClick?: () => void;
}

const keyCap = (shortcut: string): string =>
  shortcut
    .replace("Shift+", "⇧")
    .replace("Backspace", "⌫")
    .replace("Escape", "Esc")
    .replace("Control", "Ctrl")
    .replace("ArrowUp", "↑")
    .replace("ArrowDown", "↓");

export function Button(props: Props): JSX.Element {
  const { children, icon, shortcut, label, href } = props;
  const shared = {
    class: `button ${props.look ?? ""}`,
    title: props.title ?? label,
    "aria-label": label,
    "aria-keyshortcuts": shortcut,
    tabIndex: props.untabbed ? -1 : undefined,
    onClick: props.onClick,
  };
  const content = (
    <>
      {icon && <Icon name={icon} />}
      {children !== undefined && <span>{children}</span>}
      {shortcut && <kbd aria-hidden="true" data-key={keyCap(shortcut)} />}
    </>
  );
  if (href !== undefined)
    return (
      <a {...shared} href={href}>
        {content}
      </a>
    );
  return (
    <button {...shared} type="button" aria-pressed={props.pressed} aria-disabled={props.unavailable}>
      {content}
    </button>
  );
}
