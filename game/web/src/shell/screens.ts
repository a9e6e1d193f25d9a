// The screen for each first word of the address.
import type { ComponentType } from "preact";
import { lazyScreen } from "../app/loading";
import { PuzzleScreen } from "../ctf/puzzle-screen";
import { WatchScreen } from "../ctf/watch-screen";
import { LevelScreen } from "../level/level-screen";
import { ManualScreen } from "../manual/manual-screen";
import { MenuScreen } from "../menu/menu-screen";
import type { Route } from "../navigation/address";

export const screens = new Map<string, ComponentType<{ route: Route }>>([
  ["", MenuScreen],
  ["level", LevelScreen],
  ["manual", ManualScreen],
  ["puzzle", PuzzleScreen],
  ["match", WatchScreen],
  ["repair", lazyScreen(async () => (await import("../repair/repair-screen")).RepairScreen)],
  ["workshop", lazyScreen(async () => (await import("../workshop/workshop-screen")).WorkshopScreen)],
]);
