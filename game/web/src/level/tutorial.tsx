// A level's tutorial, a page at a time.
import type { JSX } from "preact";
import { useApp } from "../app/app";
import type { Screen } from "../protocol";
import { Button } from "../ui/button";
import { useKeys } from "../ui/keys";
import type { Play } from "./play";

export function Tutorial({ play, screen }: { play: Play; screen: Screen }): JSX.Element | null {
  const { messages } = useApp();
  const pages = screen.win ? [] : screen.level.tutorial;
  const page = play.tutorialPage.value;
  const show = (wanted: number): void => {
    play.tutorialPage.value = wanted;
    messages.announce(pages[wanted] ?? "The tutorial is closed.");
  };
  // The page after the last is the closed tutorial, from which Next starts it again.
  const turn = (step: number): void => show(Math.max(0, play.tutorialPage.value + step) % (pages.length + 1));
  useKeys(pages.length > 0 ? { K: () => turn(1), "Shift+K": () => turn(-1) } : {});
  if (pages.length === 0) return null;
  if (page >= pages.length)
    return (
      <Button look="small reopen" shortcut="K" onClick={() => turn(1)}>
        Show the tutorial
      </Button>
    );
  return (
    <section class="tutorial" aria-label="Tutorial">
      <h2 class="label">
        Tutorial{" "}
        <span>
          {page + 1}/{pages.length}
        </span>
      </h2>
      <p>{pages[page]}</p>
      <div class="tutorial-buttons">
        {page > 0 && <Button look="quiet" icon="left" label="Previous page" onClick={() => turn(-1)} />}
        <Button key="next" shortcut="K" onClick={() => turn(1)}>
          {page + 1 < pages.length ? "Next" : "Done"}
        </Button>
        <Button look="quiet" icon="close" label="Close the tutorial" onClick={() => show(pages.length)} />
      </div>
    </section>
  );
}
