// Compares lines of play: a level's moves, or a puzzle's picks.
export type Step = string | number;

/** How many steps the two have in common from the start. */
export function sharedLength(a: Step[], b: Step[]): number {
  const differs = a.findIndex((step, index) => step !== b[index]);
  return differs < 0 ? a.length : differs;
}

export const startsWith = (line: Step[], start: Step[]): boolean => sharedLength(start, line) === start.length;

export const sameMoves = (a: Step[], b: Step[] | undefined): boolean => a.length === b?.length && startsWith(a, b);
