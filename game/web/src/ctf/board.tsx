// Draws the board after some of a match's tries. Red players are discs and blue ones tiles, so colour is never all.
import type { JSX } from "preact";
import { classes } from "../ui/words";
import type { Choice, Field, MatchView, Square, Team, Try } from "../protocol";
import { teams } from "./teams";

/** Past this many squares a side, there is no room for numbers. */
const largestLabelledSide = 24;

const centreOf = ([x, y]: Square): string => `translate(${x + 0.5}px, ${y + 0.5}px)`;
const range = (length: number): number[] => Array.from({ length }, (_, index) => index);
export const squareText = ([x, y]: Square): string => `(${x}, ${y})`;

function placesAfter({ field, tries }: MatchView, shown: number): Record<Team, Square[]> {
  const places = { red: [...field.teams.red.players], blue: [...field.teams.blue.players] };
  for (const { team, player, to } of tries.slice(0, shown)) places[team][player] = to;
  return places;
}

function Grid({ field: { width, height }, labelled }: { field: Field; labelled: boolean }): JSX.Element {
  const step = labelled ? 1 : 10;
  const ticks = (size: number): number[] => range(size).filter((at) => at > 0 && at % step === 0);
  const lines = [...ticks(width).map((x) => `M${x} 0v${height}`), ...ticks(height).map((y) => `M0 ${y}h${width}`)];
  return (
    <g class="ctf-grid">
      <rect width={width} height={height} rx="0.12" />
      <path d={lines.join("")} />
      {labelled &&
        range(width).map((x) => (
          <text key={`x${x}`} x={x + 0.5} y="-0.2">
            {x}
          </text>
        ))}
      {labelled &&
        range(height).map((y) => (
          <text key={`y${y}`} x="-0.2" y={y + 0.5}>
            {y}
          </text>
        ))}
    </g>
  );
}

function Flag({ team, at, labelled }: { team: Team; at: Square; labelled: boolean }): JSX.Element {
  return (
    <g class={`ctf-flag team-${team}`} style={{ transform: `${centreOf(at)} scale(${labelled ? 1 : 3})` }}>
      <rect x="-0.5" y="-0.5" width="1" height="1" />
      <path d="M-.26 .36V-.34H.32L.18-.13.32 .08H-.26" />
      <text x="-0.03" y="-0.12">
        {team[0]?.toUpperCase()}
      </text>
    </g>
  );
}

function Route({ choice: { team, route, stuck } }: { choice: Choice }): JSX.Element | null {
  const shown = stuck ? route.slice(0, 2) : route;
  const [before, last] = shown.slice(-2);
  if (!before || !last) return null;
  // A stuck player's line stops at the edge of its square.
  const reach = stuck ? 0.5 : 0.72;
  const [dx, dy] = [last[0] - before[0], last[1] - before[1]];
  const tip: Square = [before[0] + dx * reach, before[1] + dy * reach];
  return (
    <g class={`ctf-route team-${team}`}>
      <polyline points={[...shown.slice(0, -1), tip].map(([x, y]) => `${x + 0.5},${y + 0.5}`).join(" ")} />
      <path
        d={stuck ? "M0-.17V.17" : "M-.1-.12 .02 0-.1 .12"}
        style={{ transform: `${centreOf(tip)} rotate(${Math.atan2(dy, dx)}rad)` }}
      />
    </g>
  );
}

interface PlayerProps {
  team: Team;
  player: number;
  at: Square;
  labelled: boolean;
  lastTry: Try | undefined;
  hinted: boolean;
  onPick: (() => void) | undefined;
}

function Player({ team, player, at, labelled, lastTry, hinted, onPick }: PlayerProps): JSX.Element {
  const tried = lastTry?.team === team && lastTry.player === player;
  const stuck = tried && String(lastTry.from) === String(lastTry.to);
  const shape = (name: string, half: number): JSX.Element => (
    <rect class={name} x={-half} y={-half} width={2 * half} height={2 * half} rx={team === "red" ? half : half / 4} />
  );
  return (
    <g
      class={classes(`ctf-player team-${team}`, { tried, stuck, hinted, pickable: onPick })}
      style={{ transform: centreOf(at) }}
      data-player={`${team} ${player}`}
      onClick={onPick}
    >
      {labelled && shape("ring", 0.39)}
      {shape("body", labelled ? 0.3 : 0.55)}
      {labelled && <text>{player}</text>}
    </g>
  );
}

interface Props {
  match: MatchView;
  /** How many of its tries have been made. */
  shown: number;
  choices?: Choice[];
  hinted?: number;
  onPick?: (player: number) => void;
}

export function Board({ match, shown, choices = [], hinted, onPick }: Props): JSX.Element {
  const { field } = match;
  const places = placesAfter(match, shown);
  const labelled = Math.max(field.width, field.height) <= largestLabelledSide;
  const [before, after] = labelled ? [0.4, 0.05] : [1.5, 1.5];
  const description = teams.map((team) => {
    const players = places[team].map((at, player) => `${team} ${player} on ${squareText(at)}`);
    return [`The ${team} flag is on ${squareText(field.teams[team].flag)}`, ...(labelled ? players : [])].join(", ");
  });
  return (
    <svg
      class="ctf-board"
      role="img"
      aria-label={`A board of ${field.width} by ${field.height}. ${description.join(". ")}.`}
      viewBox={`${-before} ${-before} ${field.width + before + after} ${field.height + before + after}`}
    >
      <Grid field={field} labelled={labelled} />
      {teams.map((team) => (
        <Flag key={team} team={team} at={field.teams[team].flag} labelled={labelled} />
      ))}
      {choices.map((choice) => (
        <Route key={choice.player} choice={choice} />
      ))}
      {teams.map((team) =>
        places[team].map((at, player) => {
          const canPick = choices.some((choice) => choice.team === team && choice.player === player);
          return (
            <Player
              key={`${team} ${player}`}
              {...{ team, player, at, labelled }}
              lastTry={match.tries[shown - 1]}
              hinted={canPick && hinted === player}
              onPick={canPick ? () => onPick?.(player) : undefined}
            />
          );
        }),
      )}
    </svg>
  );
}
