// Where the boxes of the heap stand. Positions are in columns and in rows of text, so they hold at any size.
export interface Place {
  column: number;
  top: number;
}

export interface Shape {
  id: number;
  rows: number;
  /** The boxes that it refers to. */
  targets: number[];
}

export type Placed = Shape & Place;

/** Between two boxes of a column, in rows. */
export const boxGap = 1;
/** A new box goes this many rows further down to be one column nearer to its neighbour. */
const rowsPerColumn = 3;

export const bottomOf = ({ top, rows }: Placed): number => top + rows;

const inColumn = (boxes: Placed[], column: number): Placed[] =>
  boxes.filter((box) => box.column === column).sort((a, b) => a.top - b.top);

/** The highest place from `top` down that has room for so many rows. */
function firstRoom(column: Placed[], rows: number, top: number): number {
  return column.reduce(
    (free, box) => (free + rows + boxGap <= box.top ? free : Math.max(free, bottomOf(box) + boxGap)),
    top,
  );
}

/** Beside a box that refers to it, or else one that it refers to, so that a list reads from left to right. */
function newPlace(shape: Shape, placed: Placed[], columns: number): Place {
  const neighbour =
    placed.findLast(({ targets }) => targets.includes(shape.id)) ?? placed.find(({ id }) => shape.targets.includes(id));
  const cost = ({ column, top }: Place): number =>
    neighbour ? top + rowsPerColumn * Math.abs(column - neighbour.column - 1) : top;
  const places = Array.from({ length: columns }, (_, column) => ({
    column,
    top: firstRoom(inColumn(placed, column), shape.rows, 0),
  }));
  return places.reduce((best, place) => (cost(place) < cost(best) ? place : best));
}

/** Remembers places from move to move, also those of boxes that Undo may bring back. */
export class HeapLayout {
  private readonly places = new Map<number, Place>();
  private shown = new Set<number>();

  /** A box moves only down, when one above it has grown, or when its column is gone. Keeps the order of `shapes`. */
  arrange(shapes: Shape[], columns: number): Placed[] {
    const placed: Placed[] = [];
    const remembered = shapes.flatMap((shape) => {
      const place = this.places.get(shape.id);
      return place && place.column < columns ? [{ ...shape, ...place }] : [];
    });
    const roomFor = (box: Placed): number => firstRoom(inColumn(placed, box.column), box.rows, box.top);
    for (const box of remembered.filter(({ id }) => this.shown.has(id)).sort((a, b) => a.top - b.top))
      placed.push({ ...box, top: roomFor(box) });
    for (const box of remembered) if (!this.shown.has(box.id) && roomFor(box) === box.top) placed.push(box);
    const kept = new Set(placed.map(({ id }) => id));
    for (const shape of shapes) if (!kept.has(shape.id)) placed.push({ ...shape, ...newPlace(shape, placed, columns) });

    for (const { id, column, top } of placed) this.places.set(id, { column, top });
    this.shown = new Set(shapes.map(({ id }) => id));
    return shapes.flatMap(({ id }) => placed.find((box) => box.id === id) ?? []);
  }
}
