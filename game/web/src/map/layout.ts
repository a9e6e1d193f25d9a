// Places a map's states in layers, with dagre, and draws its moves as curves.
import dagre from "@dagrejs/dagre";
import type { StateMap } from "../protocol";

export interface Point {
  x: number;
  y: number;
}

export interface Layout {
  points: Point[];
  width: number;
  height: number;
}

export const radius = 11;
/** The least distance between the centres of two states, along a row and from one row to the next. */
const pitch = { x: 44, y: 30 };
const margin = { x: 48, y: 22 };
/** A layout may be this much wider than it is high. */
const widestShape = 1.8;

/** Narrows a layout by `factor`. A layer that gets too crowded zigzags over several rows, in the same order. */
function folded({ points, width }: Layout, factor: number): Layout {
  const placed = points.map(({ x, y }) => ({ x: margin.x + (x - margin.x) / factor, y }));
  const layers = [...new Set(points.map(({ y }) => y))]
    .sort((a, b) => a - b)
    .map((y) => placed.filter((point) => point.y === y).sort((a, b) => a.x - b.x));
  let top = margin.y + radius;
  for (const layer of layers) {
    const rowEnds: number[] = [];
    for (const point of layer) {
      const free = rowEnds.findIndex((end) => point.x - end >= pitch.x);
      const row = free < 0 ? rowEnds.length : free;
      rowEnds[row] = point.x;
      point.y = top + row * pitch.y;
    }
    top += (rowEnds.length + 1) * pitch.y;
  }
  return { points: placed, width: 2 * margin.x + (width - 2 * margin.x) / factor, height: top - pitch.y };
}

/** Many threads make a few very wide layers, which would be a thin strip on the screen. */
function compact(wide: Layout): Layout {
  let layout = wide;
  for (let factor = 1; layout.width > widestShape * Math.max(layout.height, 8 * pitch.y); factor *= 1.2)
    layout = folded(wide, factor);
  return layout;
}

export function layOut({ states, edges }: StateMap): Layout {
  const graph = new dagre.graphlib.Graph().setGraph({
    nodesep: 26,
    ranksep: 18,
    marginx: margin.x,
    marginy: margin.y,
    ranker: "tight-tree",
  });
  for (const { id } of states) graph.setNode(String(id), { width: 2 * radius, height: 2 * radius });
  // Only moves that lead a layer down shape the layout. Loops would make it slow, and hide the depth.
  for (const { from, to } of edges) {
    if (states[to]?.depth === (states[from]?.depth ?? 0) + 1) graph.setEdge(String(from), String(to), {});
  }
  dagre.layout(graph);
  const { width = 0, height = 0 } = graph.graph();
  return compact({ points: states.map(({ id }) => graph.node(String(id))), width, height });
}

/** `bend` keeps apart the moves that join the same two states. */
export function edgePath(from: Point, to: Point, bend: number): string {
  if (from === to) return `M${from.x + 9} ${from.y - 6}c${18 + 6 * bend} -12 ${18 + 6 * bend} 24 2 13`;
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy);
  const bow = 9 * bend + (dy > 0 ? 0 : 14 + length / 8);
  const control = { x: from.x + dx / 2 - (dy / length) * bow, y: from.y + dy / 2 + (dx / length) * bow };
  const short = (radius + 3) / Math.hypot(to.x - control.x, to.y - control.y);
  return `M${from.x} ${from.y}Q${control.x} ${control.y} ${to.x - (to.x - control.x) * short} ${to.y - (to.y - control.y) * short}`;
}

/** The nearest point that lies in `direction` from `points[from]`, preferring those straight ahead. */
export function neighbour(points: Point[], from: number, direction: Point): number {
  const origin = points[from] ?? { x: 0, y: 0 };
  const costs = points.map(({ x, y }) => {
    const ahead = (x - origin.x) * direction.x + (y - origin.y) * direction.y;
    const aside = Math.abs((x - origin.x) * direction.y + (y - origin.y) * direction.x);
    // A row's states share their y, so going by y first reaches every state.
    const [vertical, horizontal] = direction.y === 0 ? [aside, ahead] : [ahead, aside];
    return ahead > 0 ? vertical * 1000 + horizontal : Infinity;
  });
  const least = Math.min(...costs);
  return least === Infinity ? from : costs.indexOf(least);
}
