// How the Map draws states and moves. Each region has a shape of its own, not only a colour.
import type { JSX } from "preact";
import type { MapState, StateMap } from "../protocol";
import { classes, threadClass } from "../ui/words";
import { edgePath, type Point, radius } from "./layout";

export const regionNames: Record<MapState["region"], string> = {
  alive: "Moves to a win",
  win: "A win",
  dead: "No win left",
  end: "The program ends",
  unknown: "Not known",
};

export function StateShape({
  region,
  distance,
  on_loop: onLoop,
}: Pick<MapState, "region" | "distance" | "on_loop">): JSX.Element {
  return (
    <g class={`shape ${region}`}>
      {onLoop && <circle class="loop-ring" r={radius + 3.5} />}
      {region === "end" ? (
        <rect x="-8" y="-8" width="16" height="16" rx="2" />
      ) : (
        <circle r={region === "dead" ? radius - 2 : radius} />
      )}
      {region === "win" && <path d="m0-7.5 2.2 4.9 5.3.6-4 3.6 1.1 5.2L0 4.2l-4.6 2.6 1.1-5.2-4-3.6 5.3-.6z" />}
      {region === "dead" && <path d="m-3-3 6 6m0-6-6 6" />}
      {(region === "alive" || region === "unknown") && <text dy="3.7">{region === "alive" ? distance : "?"}</text>}
    </g>
  );
}

export function Edges({ map, points }: { map: StateMap; points: Point[] }): JSX.Element {
  const seen = new Map<string, number>();
  const paths = map.edges.map(({ from, to, thread, text, on_path, on_loop }, index) => {
    const [start, end] = [points[from], points[to]];
    const bend = seen.get(`${from} ${to}`) ?? 0;
    seen.set(`${from} ${to}`, bend + 1);
    const goesBack = (map.states[to]?.depth ?? 0) <= (map.states[from]?.depth ?? 0);
    return (
      start &&
      end && (
        <path
          key={index}
          class={classes(`edge ${threadClass(thread)}`, { taken: on_path, back: goesBack, looping: on_loop })}
          d={edgePath(start, end, bend)}
          marker-end="url(#arrow)"
        >
          <title>
            {map.threads[thread]}: {text}
          </title>
        </path>
      )
    );
  });
  return (
    <g aria-hidden="true">
      <marker
        id="arrow"
        viewBox="0 0 6 6"
        refX="4"
        refY="3"
        markerWidth="6"
        markerHeight="6"
        markerUnits="userSpaceOnUse"
        orient="auto"
      >
        <path d="M0 0l6 3-6 3z" fill="context-stroke" />
      </marker>
      {paths}
    </g>
  );
}

export function Legend({ map }: { map: StateMap }): JSX.Element {
  const regions = (Object.keys(regionNames) as MapState["region"][]).filter((region) =>
    map.states.some((state) => state.region === region),
  );
  return (
    <ul class="row legend" aria-label="Legend">
      {regions.map((region) => (
        <li key={region}>
          <svg viewBox="-13 -13 26 26" aria-hidden="true">
            <StateShape region={region} distance={3} on_loop={false} />
          </svg>
          {regionNames[region]}
        </li>
      ))}
      {map.states.some((state) => state.on_loop) && (
        <li>
          <svg viewBox="-16 -16 32 32" aria-hidden="true">
            <StateShape region="alive" distance={null} on_loop />
          </svg>
          On a starving loop
        </li>
      )}
      {map.edges.some((edge) => edge.on_loop) && (
        <li>
          <i class="looping" /> The loop to go round
        </li>
      )}
      {map.threads.map((name, thread) => (
        <li key={thread} class={threadClass(thread)}>
          <i /> {name}
        </li>
      ))}
    </ul>
  );
}
