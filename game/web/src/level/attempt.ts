// Keeps an attempt alive, with its undo and its hints, while the player is in the Manual or tries its examples.
import { createContext } from "preact";
import type { App } from "../app/app";
import { type Route, routeOf } from "../navigation/address";
import { levelAddress, type LevelName, levelNameOf } from "../navigation/level-link";
import { Tooltips } from "../ui/tooltip";
import { HintPhase } from "./hint-phase";
import { Play } from "./play";
import { Playback } from "./playback";

export interface Attempt {
  play: Play;
  hints: HintPhase;
  playback: Playback;
  tooltips: Tooltips;
}

export const keyOfLevel = (name: LevelName): string => levelAddress("level", name);
const keyOfRoute = (route: Route): string | null => (route.screen === "level" ? keyOfLevel(levelNameOf(route)) : null);

export class Attempts {
  private readonly alive = new Map<string, Attempt>();

  constructor(private readonly app: App) {
    app.router.route.subscribe((route) => {
      const toReturnTo = app.router.trail.value.map((hash) => keyOfRoute(routeOf(hash)));
      for (const [key, { play, hints, playback, tooltips }] of this.alive) {
        if (key === keyOfRoute(route)) continue;
        play.leave();
        playback.pause();
        tooltips.show(null);
        if (toReturnTo.includes(key)) continue;
        hints.close();
        this.alive.delete(key);
      }
    });
  }

  of(name: LevelName): Attempt {
    const attempt = this.alive.get(keyOfLevel(name)) ?? this.begin(name);
    this.alive.set(keyOfLevel(name), attempt);
    return attempt;
  }

  private begin(name: LevelName): Attempt {
    const play = new Play(this.app, name);
    const playback = new Playback(play);
    return { play, playback, hints: new HintPhase(this.app, play, playback), tooltips: new Tooltips() };
  }
}

export const AttemptsContext = createContext<Attempts | null>(null);
