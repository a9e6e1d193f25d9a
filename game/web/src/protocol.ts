// What a view may ask the game's core, and what the core answers. The types come from game/api, which explains them.
import type { Api, Hints, ManualEntry, News, PuzzleHints, Try } from "./protocol.generated";

export type * from "./protocol.generated";

export type RequestType = keyof Api;

/** The local server takes one as the body of `POST api`, with `Content-Type: application/json`. */
export type Request<T extends RequestType = RequestType> = T extends RequestType
  ? { type: T; /** Any unique name, by which `cancel` can stop it. */ job?: string } & Api[T]["request"]
  : never;

export type Response<T extends RequestType = RequestType> = Api[T]["response"] & News;

/** Short, such as "0", "1:3", "0~1", "w1", "c0:x" or "s0:1". It never holds a dot or white space. */
export type Move = string;

export type Hint = Hints["hints"][number];
export type PuzzleHint = PuzzleHints["hints"][number];
export type Inline = ManualEntry["body"][number][number];
export type Square = Try["from"];
