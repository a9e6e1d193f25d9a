// Keeps an attempt alive while the player looks something up in the Manual.
import type { App } from "../app/app";
import { type LevelName, levelNameOf } from "../app/level-link";
import { Tooltips } from "../ui/tooltip";
import { HintPhase } from "./hint-phase";
import { Play } from "./play";

export interface Attempt {
  play: Play;
  hints: HintPhase;
  tooltips: Tooltips;
}

const sameLevel = (a: LevelName, b: LevelName): boolean => a.id === b.id && a.code === b.code;

export class Attempts {
  private latest: Attempt | null = null;

  constructor(private readonly app: App) {
    app.router.route.watch(() => {
      const route = app.router.route.value;
      const goesOn = route.screen === "level" && this.latest && sameLevel(levelNameOf(route), this.latest.play.name);
      if (goesOn) return;
      this.latest?.play.leave();
      this.latest?.hints.pause();
      this.latest?.tooltips.show(null);
      if (route.screen === "manual") return;
      this.latest?.hints.close();
      this.latest = null;
    });
  }

  of(name: LevelName): Attempt {
    if (!this.latest || !sameLevel(name, this.latest.play.name)) {
      const play = new Play(this.app, name);
      this.latest = { play, hints: new HintPhase(this.app, play), tooltips: new Tooltips() };
    }
    return this.latest;
  }
}
