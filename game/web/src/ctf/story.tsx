// What stands beside the board: each team's strategy, and the turns so far.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Field, MatchView } from "../protocol";
import { teams } from "./teams";

export function Strategies({ field }: { field: Field }): JSX.Element {
  const isShared = field.teams.red.strategy.name === field.teams.blue.strategy.name;
  return (
    <section class="card stack" aria-label="Strategies">
      {teams.slice(0, isShared ? 1 : 2).map((team) => {
        const { name, summary, uses_quantum: usesQuantum } = field.teams[team].strategy;
        return (
          <p key={team} class={`ctf-strategy team-${isShared ? "draw" : team}`}>
            <b>
              {isShared ? "Both teams" : team}: {name}
              {usesQuantum && `, quantum ${field.quantum}`}
            </b>{" "}
            <span class="muted">{summary}</span>
          </p>
        );
      })}
      <p class="ctf-strategy muted">
        A try goes one square toward the other team’s flag: up or down to its row, then across. A player or its own flag
        in the way makes it stuck. A round in which nobody moves is a draw.
      </p>
    </section>
  );
}

export function Turns({ match, shown }: { match: MatchView; shown: number }): JSX.Element | null {
  const list = useRef<HTMLOListElement>(null);
  const turns = match.turns.filter(({ end }) => end <= shown);
  useLayoutEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [turns.length]);
  if (turns.length === 0) return null;
  return (
    <section class="card stack">
      <h2>The match so far</h2>
      <ol class="ctf-turns" ref={list} tabIndex={0} aria-label="Turns">
        {turns.map(({ begin, round, team, text }) => (
          <li key={begin} class={`team-${team}`}>
            <b>
              {round} {team}
            </b>{" "}
            <span>
              {text.split(/(?<=;) /).map((part, index) => (
                <span key={index}>{part} </span>
              ))}
            </span>
          </li>
        ))}
      </ol>
    </section>
  );
}
