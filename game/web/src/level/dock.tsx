// The bottom of the level screen: the tutorial, and remarks on the last action.
import type { JSX } from "preact";
import { useApp } from "../app/app";
import type { Screen } from "../protocol";
import { Button } from "../ui/button";
import { Icon } from "../ui/icon";
import { useKeys } from "../ui/keys";
import { Sentence } from "../ui/sentence";
import type { Play } from "./play";

function Tutorial({ play, pages }: { play: Play; pages: string[] }): JSX.Element {
  const app = useApp();
  const page = play.state.value.tutorialPage;
  const show = (tutorialPage: number): void => {
    play.state.update({ tutorialPage });
    app.announce(pages[tutorialPage] ?? "The tutorial is closed.");
  };
  // The page after the last is the closed tutorial, from which Next starts it again.
  const turn = (step: number): void => show(Math.max(0, play.state.value.tutorialPage + step) % (pages.length + 1));
  useKeys({ K: () => turn(1), "Shift+K": () => turn(-1) });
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

export function Dock({ play, screen }: { play: Play; screen: Screen }): JSX.Element {
  const { refusal, searching } = play.state.value;
  const { message, back_to: keep, win, level } = screen;
  // The way back is offered beside a refusal too, so its reason stays.
  const remark = refusal && message && keep !== null ? `${refusal} ${message}` : (refusal ?? message);
  const goBack = (): void => (keep === null ? play.undo() : play.goTo(screen.moves.slice(0, keep)));
  const canGoBack = keep !== null || (screen.outcome === "lost" && screen.moves.length > 0);
  useKeys({ B: () => canGoBack && goBack() });
  return (
    <>
      {searching && (
        <p class="remark when-slow">
          <span class="busy">{searching}</span>
          <Button look="small" onClick={() => play.stopSearch()}>
            Cancel
          </Button>
        </p>
      )}
      {remark && (
        <p class="remark" key={refusal}>
          <Icon name="warning" />
          <span>
            <Sentence text={remark} />
          </span>
          {canGoBack && (
            <Button look="small" icon="undo" shortcut="B" onClick={goBack}>
              {keep === null ? "Take it back" : "Go back to where a win was left"}
            </Button>
          )}
        </p>
      )}
      {level.tutorial.length > 0 && !win && <Tutorial play={play} pages={level.tutorial} />}
    </>
  );
}
