// A chapter of the menu, which folds to one row, and its levels with their best results.
import type { JSX } from "preact";
import { address } from "../app/router";
import type { Menu, MenuLevel } from "../protocol";
import { Icon } from "../ui/icon";
import { classes, count, threadClass } from "../ui/words";

function Result({ level: { result, repair, error } }: { level: MenuLevel }): JSX.Element | null {
  if (error)
    return (
      <small class="bad">
        <Icon name="warning" /> {error.split("\n")[0]}
      </small>
    );
  if (!result) return null;
  const { moves, par, hinted } = result;
  const atPar = moves !== null && par !== null && moves <= par;
  const parts = [
    moves === null ? "proved safe" : count(moves, "move"),
    moves !== null && par !== null && (atPar ? "at par" : `par ${par}`),
    hinted && "with hints",
    repair === "repaired" && "repaired",
  ];
  return (
    <small>
      <Icon name={moves === null ? "safe" : atPar ? "star" : "check"} /> {parts.filter(Boolean).join(" · ")}
    </small>
  );
}

function LevelTile({ level, isNext }: { level: MenuLevel; isNext: boolean }): JSX.Element {
  return (
    <li class={classes("level-tile", { won: level.result, next: isNext })}>
      <a href={address("level", level.id)}>
        <span class="level-label">{level.label}</span>
        <span class="level-name">
          <b>{level.title}</b>
          <Result level={level} />
          {isNext && !level.error && <small>up next</small>}
        </span>
      </a>
      {level.repair === "open" && (
        <a
          class="button quiet small"
          href={address("repair", level.id)}
          aria-label={`Repair ${level.title}`}
          title="Repair it"
        >
          <Icon name="repair" />
        </a>
      )}
    </li>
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
  const won = chapter.levels.filter((level) => level.result).length;
  return (
    <details class={`chapter ${threadClass(index)}`} open={open}>
      <summary>
        <span class="chapter-name">
          <h2>{chapter.title}</h2>
          <span class="muted">{chapter.summary}</span>
        </span>
        <span class="beads" aria-hidden="true">
          {chapter.levels.slice(0, 16).map((level) => (
            <i key={level.id} class={level.result ? "won" : ""} />
          ))}
        </span>
        <span class="chapter-count">
          {won}/{chapter.levels.length}
          <span class="visually-hidden"> won</span>
        </span>
        <Icon name="down" />
      </summary>
      <ol class="level-tiles">
        {levels.map((level) => (
          <LevelTile key={level.id} level={level} isNext={level.id === next} />
        ))}
      </ol>
    </details>
  );
}
