// A chapter of the menu, which folds to one row, and its levels with their best results.
import type { JSX } from "preact";
import { resumeAddress } from "../attempt/record";
import { address } from "../navigation/address";
import type { Menu, MenuLevel } from "../protocol";
import { Button } from "../ui/button";
import { Icon } from "../ui/icon";
import { bestInWords } from "./best";
import { Folder, Tile } from "./folder";

export function Result({ level: { result, repair, error } }: { level: MenuLevel }): JSX.Element | null {
  if (error)
    return (
      <small class="bad">
        <Icon name="warning" /> {error.split("\n")[0]}
      </small>
    );
  if (!result) return null;
  const { moves, par, hinted, unaided_moves: unaided } = result;
  const atPar = moves !== null && par !== null && (unaided ?? moves) <= par;
  const parts = [
    ...(moves === null
      ? ["proved safe", hinted && "with hints"]
      : bestInWords({ fewest: moves, par, hinted, unaided }, "move")),
    repair === "repaired" && "repaired",
  ];
  return (
    <small>
      <Icon name={moves === null ? "safe" : atPar ? "star" : "check"} /> {parts.filter(Boolean).join(" · ")}
    </small>
  );
}

function LevelTile({ level, isNext }: { level: MenuLevel; isNext: boolean }): JSX.Element {
  const { id, label, title } = level;
  const repair = level.repair === "open" && (
    <Button look="quiet small" icon="repair" href={address("repair", id)} label={`Repair ${title}`} title="Repair it" />
  );
  return (
    <Tile
      href={resumeAddress("level", id)}
      label={label}
      title={title}
      won={level.result !== null}
      next={isNext}
      aside={repair}
    >
      <Result level={level} />
      {isNext && !level.error && <small>up next</small>}
    </Tile>
  );
}

interface Props {
  chapter: Menu["chapters"][number];
  index: number;
  /** The levels to list, which a search narrows. */
  levels: MenuLevel[];
  next: string | undefined;
  open: boolean;
}

export function Chapter({ chapter, index, levels, next, open }: Props): JSX.Element {
  return (
    <Folder title={chapter.title} summary={chapter.summary} index={index} entries={chapter.levels} open={open}>
      {levels.map((level) => (
        <LevelTile key={level.id} level={level} isNext={level.id === next} />
      ))}
    </Folder>
  );
}
