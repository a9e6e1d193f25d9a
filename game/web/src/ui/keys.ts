// Keyboard shortcuts, named as `aria-keyshortcuts` names them: "Space", "E", "Shift+2", "Alt+ArrowUp".
import { useLayoutEffect, useRef } from "preact/hooks";

/** A handler returns false to leave the key to the browser. */
export type Keymap = Record<string, ((event: KeyboardEvent) => unknown) | undefined>;

export function keyName(event: KeyboardEvent): string {
  // Digits go by their place on the keyboard, since Shift turns them into signs that differ between layouts.
  const digit = /^Digit(\d)$/.exec(event.code)?.[1];
  const key = digit ?? (event.key === " " ? "Space" : event.key.length === 1 ? event.key.toUpperCase() : event.key);
  const shifted = event.shiftKey && key !== "?";
  const control = event.ctrlKey || event.metaKey;
  return `${control ? "Control+" : ""}${event.altKey ? "Alt+" : ""}${shifted ? "Shift+" : ""}${key}`;
}

/** The control that the focus is in only because it was clicked. */
let clicked: Element | null = null;
addEventListener("pointerdown", ({ target }) => {
  const element = target instanceof Element ? target : null;
  clicked = element?.closest("label")?.control ?? element?.closest("button, a, summary, select") ?? null;
});
addEventListener("focusin", ({ target }) => target === clicked || (clicked = null));

/** The keys that each kind of control needs for itself; the first kind that fits counts. */
const ownKeys: [selector: string, keys: RegExp][] = [
  ["input[type=range]", /^(Arrow|Page|Home|End)/],
  ["input[type=number]", /^(\d|Arrow|Home|End|Backspace|Delete|Enter)/],
  ["input[type=search]", /^(?!Escape)/],
  ["input, textarea, select, [contenteditable]", /./],
  ["button, a, summary", /^(Space|Enter)$/],
];

function belongsToTarget({ target }: KeyboardEvent, name: string): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest("dialog")) return true;
  // A key that is printed on a button still means that button after another was clicked.
  if (name.startsWith("Control+") || (target === clicked && !target.matches("input"))) return false;
  return ownKeys.find(([selector]) => target.closest(selector))?.[1].test(name) ?? false;
}

export function useKeys(keymap: Keymap): void {
  const latest = useRef(keymap);
  latest.current = keymap;
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const name = keyName(event);
      const handler = latest.current[name];
      if (!handler || event.defaultPrevented || belongsToTarget(event, name)) return;
      if (handler(event) !== false) event.preventDefault();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, []);
}

const arrowSteps: Record<string, number> = {
  ArrowDown: 1,
  ArrowRight: 1,
  ArrowUp: -1,
  ArrowLeft: -1,
  Home: -Infinity,
  End: Infinity,
};

/** A key handler for a list, which lets the arrows, Home and End move the focus among its `items`. */
export const arrowsAmong =
  (items: string) =>
  (event: KeyboardEvent): void => {
    const step = arrowSteps[keyName(event)];
    if (step === undefined || !(event.currentTarget instanceof Element)) return;
    const all = [...event.currentTarget.querySelectorAll<HTMLElement>(items)];
    const at = all.findIndex((item) => item === document.activeElement);
    if (at < 0) return;
    all[Math.max(0, Math.min(all.length - 1, at + step))]?.focus();
    event.preventDefault();
  };
