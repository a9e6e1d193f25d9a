// The page's line icons, drawn on a grid of 24.
import type { JSX } from "preact";

const paths = {
  advance: "M12 4v15M6 13l6 6 6-6",
  inside: "M5 4v7a4 4 0 0 0 4 4h10M15 11l4 4-4 4",
  switch: "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
  undo: "M9 5 4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5M20 10H9a5 5 0 0 0 0 10h3",
  reset: "M4 4v5h5M4.5 9A8 8 0 1 1 4 13",
  expand: "m8 8 4-4 4 4M8 16l4 4 4-4M5 12h14",
  wake: "M6 17v-6a6 6 0 0 1 12 0v6M4 17h16M10 21h4",
  cache: "M12 3v11M8 10l4 4 4-4M4 15v5h16v-5",
  stale: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 7v5l-4 2",
  hoist: "M12 21V9M8 13l4-4 4 4M5 4h14",
  up: "m6 15 6-6 6 6",
  down: "m6 9 6 6 6-6",
  left: "m15 6-6 6 6 6",
  right: "m9 6 6 6-6 6",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  manual: "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  map: "M10 3h4v4h-4zM3 17h4v4H3zM17 17h4v4h-4zM12 7v4l-7 6M12 11l7 6",
  safe: "M12 3 4 6v6c0 5 4 8 8 9 4-1 8-4 8-9V6zM9 12l2 2 4-4",
  repair: "m4 17 7-7a5.5 5.5 0 0 1 6-7l-3 4 3 3 4-3a5.5 5.5 0 0 1-7 6l-7 7z",
  edit: "m4 20 1-5L16 4l4 4L9 19zM14 6l4 4",
  flag: "M5 21V4h14l-3 4.5 3 4.5H5",
  quit: "M12 3v9M7 6a8 8 0 1 0 10 0",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
  check: "m5 13 5 5L20 7",
  star: "m12 3 2.7 6 6.3.6-4.8 4.3 1.4 6.4L12 17l-5.6 3.3 1.4-6.4L3 9.6 9.3 9z",
  close: "M6 6l12 12M18 6 6 18",
  warning: "M12 3 2 20h20zM12 10v4M12 17v.1",
  theme: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18v18M12 9l5-3M12 14l8-5M12 19l9-6",
  play: "M7 4v16l13-8z",
  pause: "M8 5v14M16 5v14",
  open: "M3 19V5h6l2 3h10v11z",
  link: "M10 14l4-4M8 11l-3 3a3.5 3.5 0 0 0 5 5l3-3M16 13l3-3a3.5 3.5 0 0 0-5-5l-3 3",
  plus: "M12 5v14M5 12h14",
  endless: "M12 12C9 6 2.5 7 2.5 12S9 18 12 12s9.5-5 9.5 0S15 18 12 12",
  minus: "M5 12h14",
  keys: "M2 6h20v12H2zM6 10h.1M10 10h.1M14 10h.1M18 10h.1M8 14h8",
} as const;

export type IconName = keyof typeof paths;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}
