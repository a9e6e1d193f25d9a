// Hands the progress to the player as a file, and urges that when it could not be saved.
import type { JSX } from "preact";
import type { Progress } from "../app/app";
import { Button } from "../ui/button";
import { saveFile } from "../ui/files";
import { Icon } from "../ui/icon";
import { Sentence } from "../ui/sentence";

export const exportProgress = ({ progress }: Progress): void =>
  saveFile("interleave-progress.json", JSON.stringify(progress, null, 2));

export function Unsaved({ of }: { of: Progress }): JSX.Element | null {
  if (of.unsaved === null) return null;
  return (
    <div class="card stack unsaved" role="alert">
      <p>
        <b class="bad">
          <Icon name="warning" /> Your progress is not saved.
        </b>{" "}
        <Sentence text={of.unsaved} />
      </p>
      <p>Export it now, and import the file the next time that you play.</p>
      <Button look="primary" onClick={() => exportProgress(of)}>
        Export
      </Button>
    </div>
  );
}
