// The Map: the level's states beside the board. Picking one goes there.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useApp } from "../app/app";
import { useLoaded } from "../app/loading";
import type { MapState, Move, Position, StateMap } from "../protocol";
import { Button } from "../ui/button";
import { Icon } from "../ui/icon";
import { classes, count } from "../ui/words";
import { Camera } from "./camera";
import { layOut, neighbour, type Point, radius } from "./layout";
import { Edges, Legend, regionNames, StateShape } from "./shapes";

const directions: Record<string, Point> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};
const zoomStep = 1.4;

function summary({ region, distance, win, on_loop: onLoop }: MapState): string {
  if (region === "alive" && distance !== null)
    return `${count(distance, "move")} from a win${onLoop ? ", on a starving loop" : ""}`;
  return win ? `A win: ${win}` : regionNames[region];
}

function Preview({ map, state }: { map: StateMap; state: MapState }): JSX.Element {
  const leaving = map.edges.filter(({ from }) => from === state.id);
  const outcome = (to: number): string => (map.states[to] ? summary(map.states[to]).toLowerCase() : "");
  return (
    <div class="map-preview" tabIndex={0} role="group" aria-label="The selected state">
      <p>
        <b>{summary(state)}.</b> <code>{state.description.join(" · ")}</code>
      </p>
      <ul>
        {leaving.map(({ thread, text, to }, index) => (
          <li key={index}>
            {map.threads[thread]}: <code>{text}</code> → {outcome(to)}
          </li>
        ))}
      </ul>
    </div>
  );
}

function Graph({ map, onPick }: { map: StateMap; onPick: (moves: Move[]) => void }): JSX.Element {
  const shape = `${map.states.length} ${map.edges.map(({ from, to }) => `${from}>${to}`).join()}`;
  const layout = useMemo(() => layOut(map), [shape]);
  const edges = useMemo(() => <Edges map={map} points={layout.points} />, [map]);
  const here = map.path.at(-1) ?? 0;
  const [selected, setSelected] = useState(here);
  const svg = useRef<SVGSVGElement>(null);
  const scene = useRef<SVGGElement>(null);
  const camera = useRef<Camera | null>(null);
  const select = (id: number): void => {
    setSelected(id);
    if (layout.points[id]) camera.current?.reveal(layout.points[id]);
  };

  useLayoutEffect(() => {
    if (svg.current && scene.current) camera.current = new Camera(svg.current, scene.current);
    svg.current?.focus();
  }, []);
  const focus = useRef<Point>();
  focus.current = layout.points[here];
  useLayoutEffect(() => {
    camera.current?.fit(layout, focus.current);
    const resizes = new ResizeObserver(() => camera.current?.refit(layout, focus.current));
    if (svg.current) resizes.observe(svg.current);
    return () => resizes.disconnect();
  }, [layout]);
  useLayoutEffect(() => select(here), [map]);

  const state = map.states[selected];
  const { moves = [], way = [] } = map.states[here] ?? {};
  const onKeyDown = (event: KeyboardEvent): void => {
    const direction = event.altKey ? undefined : directions[event.key];
    if (event.ctrlKey || event.metaKey) return;
    if (direction) select(neighbour(layout.points, selected, direction));
    else if (event.key === "Enter" && state) onPick(state.moves);
    else if (["+", "=", "-"].includes(event.key)) camera.current?.zoomBy(event.key === "-" ? 1 / zoomStep : zoomStep);
    else return;
    event.preventDefault();
  };

  return (
    <>
      <div class="map-view">
        <svg
          ref={svg}
          role="listbox"
          tabindex={0}
          aria-label="States. The arrows select one, Enter goes there, plus and minus zoom."
          aria-activedescendant={`state-${selected}`}
          onKeyDown={onKeyDown}
        >
          <g ref={scene}>
            {edges}
            {map.states.map((each) => (
              <g
                key={each.id}
                id={`state-${each.id}`}
                role="option"
                aria-selected={each.id === selected}
                aria-label={`${each.id === here ? "You are here. " : ""}${summary(each)}. ${each.description.join(", ")}`}
                class={classes(`state ${each.region}`, { here: each.id === here, visited: map.path.includes(each.id) })}
                transform={`translate(${layout.points[each.id]?.x} ${layout.points[each.id]?.y})`}
                onPointerMove={() => setSelected(each.id)}
                onClick={() => onPick(each.moves)}
              >
                <circle class="halo" r={radius + 6} />
                {each.has_more && <path class="more" d="M0 12v12" />}
                <StateShape {...each} />
              </g>
            ))}
            <text class="you" aria-hidden="true" x={layout.points[here]?.x} y={layout.points[here]?.y} dx="-20" dy="4">
              you
            </text>
          </g>
        </svg>
        <div class="row map-zoom">
          <Button look="small" icon="plus" label="Zoom in" onClick={() => camera.current?.zoomBy(zoomStep)} />
          <Button look="small" icon="minus" label="Zoom out" onClick={() => camera.current?.zoomBy(1 / zoomStep)} />
          <Button look="small" onClick={() => camera.current?.fit(layout)}>
            Fit
          </Button>
          {way.length > 0 && (
            <Button look="small hint" icon="play" onClick={() => onPick([...moves, ...way])}>
              Go round the loop
            </Button>
          )}
        </div>
      </div>
      <Legend map={map} />
      {state && <Preview map={map} state={state} />}
    </>
  );
}

interface Props {
  position: Position;
  /** Of the level's text. */
  revision: string;
  onPick: (moves: Move[]) => void;
  onClose: () => void;
}

export function MapPanel({ position, revision, onPick, onClose }: Props): JSX.Element {
  const { core } = useApp();
  const {
    value: map,
    error,
    busy,
  } = useLoaded((signal) => core.ask("map", position, signal), [revision, position.moves.join(" ")]);
  return (
    <section class="card stack map" aria-label="Map" aria-busy={busy}>
      <div class="map-head">
        <h2>
          <Icon name="map" /> Map
        </h2>
        <p class="muted">{map?.text}</p>
        <Button look="quiet small" icon="close" label="Close the Map" shortcut="G" onClick={onClose} />
      </div>
      {error && <p role="alert">{error}</p>}
      {map ? <Graph map={map} onPick={onPick} /> : busy && <p class="busy">Exploring the states…</p>}
    </section>
  );
}
