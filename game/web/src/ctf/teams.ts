import type { Team } from "../protocol";

export const teams: readonly Team[] = ["red", "blue"];
