// The list of the keys that this level uses.
import type { JSX } from "preact";
import type { Screen } from "../protocol";
import { Dialog } from "../ui/dialog";
import { historyActions, threadActions } from "./actions";
import type { Play } from "./play";

export function KeysDialog({
  play,
  screen,
  onClose,
}: {
  play: Play;
  screen: Screen;
  onClose: () => void;
}): JSX.Element {
  const actions = [...threadActions(play, screen), ...historyActions(play, screen)];
  const keys = [
    ...actions.map(({ shortcut, help }) => [shortcut.replace("Arrow", ""), help]),
    ["1 to 9", "Advance that thread; with Shift, by one step"],
    ["Up, Down", "Select a line and explain it"],
    ["Escape", "Leave the board, so that Tab moves on; or come back"],
    ["P", "Replay the history, or pause"],
    ["H", "Additional Hints; with Shift, close them"],
    ...(screen.level.uses.claim ? [["S", "Claim that the level is safe"]] : []),
    ["G, M, L", "The Map, the Manual, the list of levels"],
  ];
  return (
    <Dialog title="Keys" onClose={onClose}>
      <dl class="keys">
        {keys.map(([key, help]) => (
          <div key={key}>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{help}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
