// The Capture the Flag chapter of the menu.
import type { JSX } from "preact";
import { useApp } from "../app/app";
import { useLoaded } from "../app/loading";
import { address } from "../app/router";
import { Icon } from "../ui/icon";
import { matches } from "../ui/search-field";
import { classes, count, threadClass } from "../ui/words";
import type { PuzzleEntry } from "./protocol";

export const chapterTitle = "Capture the Flag";

function resultText({ result, objective }: PuzzleEntry): string {
  if (!result) return objective;
  const { rounds, par, hinted } = result;
  const againstPar = par !== null && (rounds <= par ? "at par" : `par ${par}`);
  return [count(rounds, "round"), againstPar, hinted && "with hints"].filter(Boolean).join(" · ");
}

function Tile(props: {
  href: string;
  label: JSX.Element | string;
  title: string;
  note: string;
  won?: boolean;
}): JSX.Element {
  return (
    <li class={classes("level-tile", { won: props.won })}>
      <a href={props.href}>
        <span class="level-label">{props.label}</span>
        <span class="level-name">
          <b>{props.title}</b>
          <small>
            {props.won && <Icon name="check" />} {props.note}
          </small>
        </span>
      </a>
    </li>
  );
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
    <details
      class={`chapter ctf-chapter ${threadClass(index)}`}
      open={query !== "" || (won > 0 && won < puzzles.length)}
    >
      <summary>
        <span class="chapter-name">
          <h2>{chapterTitle}</h2>
          <span class="muted">Two teams race for each other’s flag, and you are their scheduler.</span>
        </span>
        <span class="beads" aria-hidden="true">
          {puzzles.map(({ id, result }) => (
            <i key={id} class={result ? "won" : ""} />
          ))}
        </span>
        <span class="chapter-count">
          {won}/{puzzles.length}
          <span class="visually-hidden"> won</span>
        </span>
        <Icon name="down" />
      </summary>
      <ol class="level-tiles">
        <Tile
          href={address("match")}
          label={<Icon name="play" />}
          title="Watch a match"
          note="Choose the board and the strategies."
        />
        {found.map((puzzle) => (
          <Tile
            key={puzzle.id}
            href={address("puzzle", puzzle.id)}
            label={`P${puzzles.indexOf(puzzle) + 1}`}
            title={puzzle.title}
            note={resultText(puzzle)}
            won={puzzle.result !== null}
          />
        ))}
      </ol>
    </details>
  );
}
