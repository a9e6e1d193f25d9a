// The way of an arrow from a field to a box: along the gutters between columns, and never across a box.
import { bottomOf, boxGap, type Placed } from "./heap-layout";

/** The size of the picture's parts, in pixels. */
export interface Grid {
  row: number;
  column: number;
  gutter: number;
}

type Point = [x: number, y: number];

/** Arrows to different boxes take different tracks in a gutter. */
const tracks = 4;
const headRow = 0.5;
/** In rows. It keeps apart the arrows that leave two facing boxes at one height. */
const stagger = 0.16;

export const leftOf = (column: number, grid: Grid): number => column * (grid.column + grid.gutter);

/** The row at which to cross `boxes`, with the least detour from the rows `from` and `to`. */
function crossing(boxes: Placed[], from: number, to: number): number {
  const clearance = boxGap / 3;
  const isFree = (row: number): boolean => boxes.every((box) => row <= box.top - clearance || row >= bottomOf(box));
  const detour = (row: number): number => Math.abs(row - from) + Math.abs(row - to);
  const rows = [from, to, ...boxes.map((box) => bottomOf(box) + clearance)].filter(isFree);
  return rows.reduce((best, row) => (detour(row) < detour(best) ? row : best));
}

function rounded(points: Point[], radius: number): string {
  const toward = ([x, y]: Point, [toX, toY]: Point): string => {
    const share = Math.min(0.5, radius / (Math.hypot(toX - x, toY - y) || 1));
    return `${x + (toX - x) * share} ${y + (toY - y) * share}`;
  };
  return points
    .map((point, index) => {
      const [before, after] = [points[index - 1], points[index + 1]];
      if (!before || !after) return `${before ? "L" : "M"}${point.join(" ")}`;
      return `L${toward(point, before)}Q${point.join(" ")} ${toward(point, after)}`;
    })
    .join("");
}

export interface Arrow {
  start: Point;
  /** SVG paths. */
  shaft: string;
  head: string;
}

/** From the row `row` of `from`, counted from its top, to the heading of `to`. */
export function arrowBetween(from: Placed, row: number, to: Placed, boxes: Placed[], grid: Grid): Arrow {
  const [leavesRight, entersRight] = [to.column >= from.column, to.column <= from.column];
  const side = (box: Placed, right: boolean): number => leftOf(box.column, grid) + (right ? grid.column : 0);
  const track = (box: Placed, right: boolean): number =>
    leftOf(box.column + Number(right), grid) -
    grid.gutter * (0.72 - (0.44 * (Math.abs(to.id) % tracks)) / (tracks - 1));
  const [fromRow, toRow] = [from.top + row + (leavesRight ? -stagger : stagger), to.top + headRow];
  const between = boxes.filter(({ column }) => (column - from.column) * (column - to.column) < 0);
  const across = crossing(between, fromRow, toRow) * grid.row;
  const [out, into] = [track(from, leavesRight), track(to, entersRight)];
  const start: Point = [side(from, leavesRight), fromRow * grid.row];
  const end: Point = [side(to, entersRight), toRow * grid.row];
  const bridge: Point[] =
    out === into
      ? []
      : [
          [out, across],
          [into, across],
        ];
  const size = grid.row / 5;
  const back = (entersRight ? 1.5 : -1.5) * size;
  return {
    start,
    shaft: rounded([start, [out, start[1]], ...bridge, [into, end[1]], end], grid.gutter / 6),
    head: `M${end.join(" ")}l${back} ${-size}v${2 * size}z`,
  };
}
