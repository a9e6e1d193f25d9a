// The objects of a program as boxes, with an arrow for each reference.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Box, Screen, Tooltip, Variable } from "../protocol";
import { arrowsAmong } from "../ui/keys";
import { useWidth } from "../ui/media";
import { useTooltip } from "../ui/tooltip";
import { classes, threadClass } from "../ui/words";
import { arrowBetween, type Grid, leftOf } from "./heap-arrows";
import { bottomOf, HeapLayout, type Placed } from "./heap-layout";

type Field = Variable & { tooltip?: Tooltip };
type Drawn = Pick<Box, "id" | "label" | "summary" | "garbage"> & { kind: string; fields: Field[] };

/** In rem, as styles/heap.css draws them. */
const size = { row: 1.35, gutter: 2.5, narrowest: 8, usual: 10.5, widest: 14, padding: 1.1, character: 0.456 };
const mostRows = 3;
const rootId = -1;

/** How a box's text is laid out: the rows of its summary and of each field. Its heading takes one. */
interface Rows {
  summary: number;
  fields: number[];
}

const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);

function rowsOf({ summary, fields }: Drawn, characters: number): Rows {
  const rows = (text: string): number => Math.min(mostRows, Math.ceil(text.length / characters));
  return {
    summary: rows(summary),
    fields: fields.map(({ name, value }) => (rows(`${name} ${value}`) === 1 ? 1 : rows(name) + rows(value))),
  };
}

function gridFor(width: number, rem: number): Grid & { columns: number; characters: number } {
  // Arrows within the last column run beside it, and a little into the card's padding.
  const room = width / rem + size.gutter * 0.45;
  const fitting = (column: number): number => Math.floor(room / (column + size.gutter));
  const columns = Math.max(1, fitting(size.usual), Math.min(2, fitting(size.narrowest)));
  const column = Math.min(size.widest, Math.max(size.narrowest, room / columns - size.gutter));
  return {
    columns,
    characters: Math.floor((column - size.padding) / size.character),
    row: size.row * rem,
    column: column * rem,
    gutter: size.gutter * rem,
  };
}

/** The threads' locals that refer to the box. */
function Holders({ screen, id }: { screen: Screen; id: number }): JSX.Element {
  return (
    <p class="holders">
      {screen.threads.map(({ name, locals }, thread) => {
        const names = locals.flatMap((local) => (local.target === id ? [local.name] : [])).join(", ");
        return (
          names && (
            <span key={thread} class={threadClass(thread)} title={`${name}: ${names}`}>
              <b aria-hidden="true">{thread + 1}</b>
              <span class="visually-hidden">{name} holds it as </span>
              {names}
            </span>
          )
        );
      })}
    </p>
  );
}

function Fields({ fields, rows }: { fields: Field[]; rows: number[] }): JSX.Element {
  const tooltip = useTooltip();
  return (
    <ul>
      {fields.map(({ name, value, was, target, tooltip: help }, index) => (
        <li
          key={index}
          class={classes("box-field", {
            changed: was !== null,
            reference: target !== undefined,
          })}
          style={{ "--rows": rows[index] }}
          title={help ? undefined : `${name} = ${value}${was === null ? "" : `, was ${was}`}`}
          tabIndex={help ? -1 : undefined}
          {...tooltip(help ?? null)}
        >
          <span>{name}</span> <b key={value}>{value}</b>
          {was !== null && <span class="visually-hidden">, was {was}</span>}
        </li>
      ))}
    </ul>
  );
}

interface Standing {
  box: Drawn;
  rows: Rows;
  place: Placed;
}

function Arrows({ all, grid, lit }: { all: Standing[]; grid: Grid; lit: number | null }): JSX.Element {
  const places = all.map(({ place }) => place);
  const arrows = all.flatMap(({ box, rows, place }) =>
    box.fields.flatMap(({ name, target, was }, index) => {
      const to = places.find(({ id }) => id === target);
      if (!to) return [];
      const row = 1.5 + rows.summary + sum(rows.fields.slice(0, index));
      const { start, shaft, head } = arrowBetween(place, row, to, places, grid);
      const look = { changed: was !== null, garbage: box.garbage, lit: lit === box.id || lit === to.id };
      return (
        <g key={`${box.id} ${index} ${name} ${to.id}`} class={classes("heap-arrow", look)}>
          <path class="shaft" d={shaft} pathLength={1} />
          <path d={head} />
          <circle cx={start[0]} cy={start[1]} r={grid.row / 7} />
        </g>
      );
    }),
  );
  return <svg aria-hidden="true">{arrows}</svg>;
}

export function Heap({ screen }: { screen: Screen }): JSX.Element {
  const [layout] = useState(() => new HeapLayout());
  const [lit, setLit] = useState<number | null>(null);
  const { ref, width, rem } = useWidth<HTMLDivElement>();
  if (width === 0) return <div class="heap" ref={ref} />;

  const grid = gridFor(width, rem);
  const root: Drawn = {
    id: rootId,
    kind: "root",
    label: "Variables",
    summary: "",
    garbage: false,
    fields: screen.shared,
  };
  const boxes: Drawn[] = [...(screen.shared.length > 0 ? [root] : []), ...screen.objects];
  const measured = boxes.map((box) => ({ box, rows: rowsOf(box, grid.characters) }));
  const shapes = measured.map(({ box, rows }) => ({
    id: box.id,
    rows: 1 + rows.summary + sum(rows.fields),
    targets: box.fields.flatMap(({ target }) => target ?? []),
  }));
  const places = layout.arrange(shapes, grid.columns);
  const all = measured.flatMap((each, index) => (places[index] ? [{ ...each, place: places[index] }] : []));
  return (
    <div class="heap" ref={ref} style={{ "--rows": Math.max(...places.map(bottomOf)) }}>
      <ul aria-label="Objects" onKeyDown={arrowsAmong("[tabindex]")}>
        {all.map(({ box, rows, place }, index) => (
          <li
            key={box.id}
            class={classes(`box box-${box.kind}`, { garbage: box.garbage })}
            style={{ left: leftOf(place.column, grid), top: place.top * grid.row, width: grid.column }}
            tabIndex={index === 0 ? 0 : -1}
            onPointerEnter={() => setLit(box.id)}
            onPointerLeave={() => setLit(null)}
            onFocusIn={() => setLit(box.id)}
            onFocusOut={() => setLit(null)}
          >
            <h3 title={box.label}>{box.label}</h3>
            {box.garbage ? <p class="holders garbage-mark">garbage</p> : <Holders screen={screen} id={box.id} />}
            {box.summary && (
              <p class="box-summary" style={{ "--rows": rows.summary }} title={box.summary}>
                {box.summary}
              </p>
            )}
            {box.fields.length > 0 && <Fields fields={box.fields} rows={rows.fields} />}
          </li>
        ))}
      </ul>
      <Arrows all={all} grid={grid} lit={lit} />
    </div>
  );
}
