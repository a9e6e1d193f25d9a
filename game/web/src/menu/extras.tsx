// The right of the menu: the Manual, the other screens, the progress, and Quit Game.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useApp } from "../app/app";
import { useLoaded } from "../app/loading";
import { ThemeButton } from "../app/theme";
import { address } from "../navigation/address";
import type { Menu } from "../protocol";
import { Button } from "../ui/button";
import { Figures } from "../ui/figures";
import { pickFile, readText } from "../ui/files";
import { Icon, type IconName } from "../ui/icon";
import { useKeys } from "../ui/keys";
import { messageOf } from "../ui/words";
import { exportProgress, Unsaved } from "./unsaved";

const places: { screen: string; title: string; about: string; icon: IconName; shortcut: string }[] = [
  { screen: "manual", title: "Manual", about: "Look anything up", icon: "manual", shortcut: "M" },
  { screen: "workshop", title: "Workshop", about: "Write a level, or paste C#", icon: "edit", shortcut: "W" },
];

function Progress({ menu, onChange }: { menu: Menu; onChange: () => void }): JSX.Element {
  const app = useApp();
  const [imported, setImported] = useState("");
  const levels = menu.chapters.flatMap((chapter) => chapter.levels);
  const { value: saved } = useLoaded(() => app.core.ask("progress-export", {}), [menu]);
  const exportNewest = async (): Promise<void> => exportProgress(await app.core.ask("progress-export", {}));
  const importProgress = async (file: File): Promise<void> => {
    setImported("");
    const { left_out: leftOut } = await readText(file)
      .then((text) => app.core.ask("progress-import", { text }))
      .catch((error: unknown) => {
        throw new Error(`Nothing was imported from ${file.name}. ${messageOf(error)}`);
      });
    const doubts = leftOut.length > 0 ? ` Left out, since they can’t be proved safe: ${leftOut.join(", ")}.` : "";
    setImported(`${file.name} was merged with your progress.${doubts}`);
    onChange();
  };
  return (
    <section class="stack progress" aria-label="Progress">
      <Figures
        of={{
          Won: `${levels.filter((level) => level.result).length}/${levels.length}`,
          Unaided: levels.filter((level) => level.result && !level.result.hinted).length,
          Repaired: levels.filter((level) => level.repair === "repaired").length,
        }}
      />
      <div class="row">
        <Button look="small" label="Export progress" onClick={() => app.run(exportNewest)}>
          Export
        </Button>
        <Button
          look="small"
          label="Import progress"
          onClick={() => pickFile(".json", (file) => app.run(() => importProgress(file)))}
        >
          Import
        </Button>
        <span class="push">
          <ThemeButton />
        </span>
      </div>
      {saved && <Unsaved of={saved} />}
      <small class="good" role="status">
        {imported}
      </small>
    </section>
  );
}

export function Extras({ menu, onChange }: { menu: Menu; onChange: () => void }): JSX.Element {
  const app = useApp();
  useKeys(Object.fromEntries(places.map(({ screen, shortcut }) => [shortcut, () => app.router.go(address(screen))])));
  const quit = async (): Promise<void> => {
    // Once the program has ended, this page holds the only copy of what could not be saved.
    const progress = await app.core.ask("progress-export", {});
    await app.core.ask("quit", {});
    app.atQuit.value = progress;
  };
  return (
    <nav class="stack extras" aria-label="More">
      {places.map(({ screen, title, about, icon, shortcut }) => (
        <a key={screen} class="place" href={address(screen)} aria-keyshortcuts={shortcut}>
          <Icon name={icon} />
          <span>
            <b>{title}</b>
            <small>{about}</small>
          </span>
          <kbd aria-hidden="true">{shortcut}</kbd>
        </a>
      ))}
      {!STATIC_SITE && (
        <button type="button" class="place" onClick={() => app.run(quit)}>
          <Icon name="quit" />
          <b>Quit Game</b>
        </button>
      )}
      <Progress menu={menu} onChange={onChange} />
    </nav>
  );
}
