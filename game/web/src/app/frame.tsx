// The top bar and the main area around every screen but the menu.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Button } from "../ui/button";
import { useKeys } from "../ui/keys";
import { useApp } from "./app";
import { ThemeButton } from "./theme";

export const gameTitle = "Parallel Programming Simulator";

interface Props {
  title: string;
  /** Goes before the title, such as a level's number. */
  label?: string;
  /** Buttons for the top bar. */
  actions?: ComponentChildren;
  /** Stays at the bottom of the window. */
  dock?: ComponentChildren;
  busy?: boolean;
  children: ComponentChildren;
}

export function Frame({ title, label, actions, dock, busy = false, children }: Props): JSX.Element {
  const { router } = useApp();
  useLayoutEffect(() => void (document.title = `${title} · ${gameTitle}`), [title]);
  useKeys({ L: () => router.go("#/") });
  return (
    <div class="screen">
      <header class="top-bar">
        <Button look="quiet" icon="left" href="#/" shortcut="L">
          Levels
        </Button>
        <h1>
          {label && <small>{label} </small>}
          {title}
        </h1>
        <nav aria-label="Game">
          {actions}
          <ThemeButton />
        </nav>
      </header>
      <main aria-busy={busy}>{children}</main>
      {dock && <footer class="dock">{dock}</footer>}
    </div>
  );
}
