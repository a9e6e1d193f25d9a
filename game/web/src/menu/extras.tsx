// The right of the menu: the Manual, the other screens, the progress, and Quit Game.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useApp } from "../app/app";
import { address } from "../app/router";
import { ThemeButton } from "../app/theme";
import type { Menu } from "../protocol";
import { Button } from "../ui/button";
import { Figures } from "../ui/figures";
import { pickFile, readText, saveFile } from "../ui/files";
import { Icon, type IconName } from "../ui/icon";
import { useKeys } from "../ui/keys";
import { messageOf } from "../ui/words";

const places: { screen: string; title: string; about: string; icon: IconName; shortcut: string }[] = [
  { screen: "manual", title: "Manual", about: "Look anything up", icon: "manual", shortcut: "M" },
  { screen: "workshop", title: "Workshop", about: "Write a level of your own", icon: "edit", shortcut: "W" },
];

function Progress({ menu, onChange }: { menu: Menu; onChange: () => void }): JSX.Element {
  const app = useApp();
  const [imported, setImported] = useState("");
  const levels = menu.chapters.flatMap((chapter) => chapter.levels);
  const exportProgress = async (): Promise<void> => {
    const { progress } = await app.core.ask("progress-export", {});
    saveFile("interleave-progress.json", JSON.stringify(progress, null, 2));
  };
  const importProgress = async (file: File): Promise<void> => {
    setImported("");
    try {
      await app.core.ask("progress-import", { progress: JSON.parse(await readText(file)) });
    } catch (error) {
      const cause =
        error instanceof SyntaxError ? `It is not the JSON that Export writes: ${error.message}` : messageOf(error);
      throw new Error(`Nothing was imported from ${file.name}. ${cause}`);
    }
    setImported(`${file.name} was merged with your progress.`);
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
        <Button look="small" label="Export progress" onClick={() => app.attempt(exportProgress)}>
          Export
        </Button>
        <Button
          look="small"
          label="Import progress"
          onClick={() => pickFile(".json", (file) => app.attempt(() => importProgress(file)))}
        >
          Import
        </Button>
        <span class="push">
          <ThemeButton />
        </span>
      </div>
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
    await app.core.ask("quit", {});
    app.hasQuit.set(true);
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
        <button type="button" class="place" onClick={() => app.attempt(quit)}>
          <Icon name="quit" />
          <b>Quit Game</b>
        </button>
      )}
      <Progress menu={menu} onChange={onChange} />
    </nav>
  );
}
