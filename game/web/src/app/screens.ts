// The screen for each first word of the address.
import type { ComponentType } from "preact";
import { PuzzleScreen } from "../ctf/puzzle-screen";
import { WatchScreen } from "../ctf/watch-screen";
import { LevelScreen } from "../level/level-screen";
import { ManualScreen } from "../manual/manual-screen";
import { MenuScreen } from "../menu/menu-screen";
import { lazyScreen } from "./loading";
import type { Route } from "./router";

export const screens = new Map<string, ComponentType<{ route: Route }>>([
  ["", MenuScreen],
  ["level", LevelScreen],
  ["manual", ManualScreen],
  ["puzzle", PuzzleScreen],
  ["match", WatchScreen],
  ["repair", lazyScreen(async () => (await import("../repair/repair-screen")).RepairScreen)],
  ["workshop", lazyScreen(async () => (await import("../workshop/workshop-screen")).WorkshopScreen)],
]);
