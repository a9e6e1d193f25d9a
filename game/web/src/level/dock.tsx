// The bottom of the level screen: remarks on the last action, and the tutorial where there is room for it.
import type { JSX } from "preact";
import type { Screen } from "../protocol";
import { Button } from "../ui/button";
import { Icon } from "../ui/icon";
import { useKeys } from "../ui/keys";
import { isNarrow } from "../ui/media";
import { Sentence } from "../ui/sentence";
import type { Play } from "./play";
import { Tutorial } from "./tutorial";

export function Dock({ play, screen }: { play: Play; screen: Screen }): JSX.Element {
  const [refusal, searching] = [play.refusal.value, play.searching.value];
  const { message, back_to: keep } = screen;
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
      {!isNarrow.value && <Tutorial play={play} screen={screen} />}
    </>
  );
}
