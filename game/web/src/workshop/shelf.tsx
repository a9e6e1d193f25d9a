// The dialog that lists what the Workshop can open: drafts, and the shipped levels.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useApp } from "../app/app";
import { useLoaded } from "../app/loading";
import { address } from "../navigation/address";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { count } from "../ui/words";
import { allDrafts, deleteDraft, type Draft, titleOf } from "./documents";

export function Shelf({ current, onClose }: { current: string; onClose: () => void }): JSX.Element {
  const { core } = useApp();
  const { value: menu } = useLoaded(() => core.ask("menu", {}), []);
  const [drafts, setDrafts] = useState(allDrafts);
  const [chosen, setChosen] = useState("");
  const levelId = chosen || menu?.chapters[0]?.levels[0]?.id;
  const remove = (draft: Draft): void => {
    if (!confirm(`Delete the draft “${titleOf(draft)}” for good?`)) return;
    deleteDraft(draft.id);
    setDrafts(allDrafts());
  };
  return (
    <Dialog title="Drafts and levels" onClose={onClose}>
      <h3 class="label">Start from a level</h3>
      <div class="shelf-row">
        <select
          class="field"
          aria-label="Level to start from"
          onChange={(event) => setChosen(event.currentTarget.value)}
        >
          {menu?.chapters.map(({ id, title, levels }) => (
            <optgroup key={id} label={title}>
              {levels.map((level) => (
                <option key={level.id} value={level.id}>
                  {level.label} {level.title}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
        <Button href={address("workshop", "", { from: levelId })} onClick={onClose}>
          Edit a copy
        </Button>
      </div>
      <h3 class="label">Your drafts, kept in this browser</h3>
      <ul class="stack">
        {drafts.map((draft) => (
          <li key={draft.id} class="shelf-row">
            <a href={address("workshop", draft.id)} onClick={onClose}>
              {titleOf(draft)}
            </a>
            <small class="muted">{count(draft.text.split("\n").length, "line")}</small>
            {draft.id === current ? (
              <span class="tag">open</span>
            ) : (
              <Button look="small" label={`Delete ${titleOf(draft)}`} onClick={() => remove(draft)}>
                Delete
              </Button>
            )}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
