// The manipulations: one table for the toolbar, the keyboard and the list of keys.
import type { ControlName, Screen } from "../protocol";
import type { IconName } from "../ui/icon";
import type { Play } from "./play";

export interface Action {
  name: string;
  icon: IconName;
  shortcut: string;
  help: string;
  run: () => void;
  look?: "primary";
  unavailable?: boolean;
  pressed?: boolean;
}

/** Those that move threads, of which a level shows only the ones that it can use. */
export function threadActions(play: Play, screen: Screen): Action[] {
  const { uses } = screen.level;
  const thread = screen.threads[play.current.value];
  const using = (control: ControlName): Pick<Action, "run" | "look" | "unavailable"> => ({
    look: control === "advance" ? "primary" : undefined,
    run: () => play.use(control),
    unavailable: !thread?.controls[control].options.length,
  });
  const moving = (direction: "up" | "down"): Pick<Action, "run" | "unavailable"> => ({
    run: () => play.swap(direction),
    unavailable: (thread?.run.length ?? 0) < 2,
  });
  const all: (Action | false)[] = [
    {
      name: "Advance",
      icon: "advance",
      shortcut: "Space",
      help: "Run the current thread’s statement",
      ...using("advance"),
    },
    uses.advance_inside && {
      name: "Advance inside",
      icon: "inside",
      shortcut: "I",
      help: "Run one step of the statement",
      ...using("advance_inside"),
    },
    uses.context_switch && {
      name: "Context switch",
      icon: "switch",
      shortcut: "Tab",
      help: "Make the next thread current",
      run: () => play.switchTo(),
    },
    uses.expand && {
      name: "Expand",
      icon: "expand",
      shortcut: "E",
      help: "Show each statement as its reads and writes",
      pressed: play.expanded.value,
      run: () => void (play.expanded.value = !play.expanded.value),
    },
    uses.wake && {
      name: "Spurious wakeup",
      icon: "wake",
      shortcut: "W",
      help: "Wake the current thread with no pulse, or time out its wait",
      ...using("wake"),
    },
    uses.write_through && {
      name: "Write through",
      icon: "cache",
      shortcut: "C",
      help: "Send a write from the current thread’s cache to memory",
      ...using("write_through"),
    },
    uses.stale && {
      name: "Stale read",
      icon: "stale",
      shortcut: "O",
      help: "Run one step with an older write than the newest",
      ...using("stale"),
    },
    uses.hoist && {
      name: "Hoist",
      icon: "hoist",
      shortcut: "T",
      help: "Lift a read out of the current thread’s loop",
      ...using("hoist"),
    },
    uses.swap && {
      name: "Move up",
      icon: "up",
      shortcut: "Alt+ArrowUp",
      help: "Move the selected instruction up",
      ...moving("up"),
    },
    uses.swap && {
      name: "Move down",
      icon: "down",
      shortcut: "Alt+ArrowDown",
      help: "Move the selected instruction down",
      ...moving("down"),
    },
  ];
  return all.filter((action) => action !== false);
}

export function historyActions(play: Play, screen: Screen): Action[] {
  const { past, future } = play.timeline.value;
  const atStart = screen.moves.length === 0 && !screen.win;
  return [
    {
      name: "Undo",
      icon: "undo",
      shortcut: "Backspace",
      help: "Undo the last action",
      unavailable: atStart && past.length === 0,
      run: () => play.undo(),
    },
    {
      name: "Redo",
      icon: "redo",
      shortcut: "Shift+Backspace",
      help: "Redo it",
      unavailable: future.length === 0 && play.line.value.length === screen.moves.length,
      run: () => play.redo(),
    },
    {
      name: "Reset",
      icon: "reset",
      shortcut: "R",
      help: "Go back to the start; this too can be undone",
      unavailable: atStart,
      run: () => play.reset(),
    },
  ];
}
