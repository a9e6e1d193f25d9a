// The Capture the Flag chapter of the menu.
import type { JSX } from "preact";
import { useApp } from "../app/app";
import { useLoaded } from "../app/loading";
import { resumeAddress } from "../attempt/record";
import { chapterTitle } from "../ctf/frame";
import type { PuzzleEntry } from "../protocol";
import { address } from "../navigation/address";
import { Icon } from "../ui/icon";
import { matches } from "../ui/search-field";
import { bestInWords } from "./best";
import { Folder, Tile } from "./folder";

function resultText({ result, objective }: PuzzleEntry): string {
  if (!result) return objective;
  return bestInWords({ ...result, fewest: result.rounds, unaided: result.unaided_rounds }, "round").join(" · ");
}

/** The puzzles, with their results as of this `revision` of the menu. */
export function usePuzzles(revision: unknown): PuzzleEntry[] {
  const { core } = useApp();
  return useLoaded(() => core.ask("ctf-menu", {}), [revision]).value?.puzzles ?? [];
}

export const puzzlesMatching = (puzzles: PuzzleEntry[], query: string): PuzzleEntry[] =>
  puzzles.filter(({ title }) => matches(`${title} ${chapterTitle}`, query));

export function CtfChapter({
  puzzles,
  query,
  index,
}: {
  puzzles: PuzzleEntry[];
  query: string;
  index: number;
}): JSX.Element | null {
  const found = puzzlesMatching(puzzles, query);
  if (found.length === 0) return null;
  const won = puzzles.filter(({ result }) => result).length;
  return (
    <Folder
      title={chapterTitle}
      summary="Two teams race for each other’s flag, and you are their scheduler."
      index={index}
      entries={puzzles}
      open={query !== "" || (won > 0 && won < puzzles.length)}
      look="ctf-chapter"
    >
      <Tile href={address("match")} label={<Icon name="play" />} title="Watch a match">
        <small>Choose the board and the strategies.</small>
      </Tile>
      {found.map((puzzle) => (
        <Tile
          key={puzzle.id}
          href={resumeAddress("puzzle", puzzle.id)}
          label={`P${puzzles.indexOf(puzzle) + 1}`}
          title={puzzle.title}
          won={puzzle.result !== null}
        >
          <small>
            {puzzle.result && <Icon name="check" />} {resultText(puzzle)}
          </small>
        </Tile>
      ))}
    </Folder>
  );
}
