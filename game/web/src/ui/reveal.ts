// On a phone, an answer may appear below the window, where the player would miss it.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Less than this much of an element is too little to notice. */
const glimpsePx = 120;

/** A ref for an element, which is scrolled to if it is out of sight when it appears or `inputs` change. */
export function useRevealed(inputs: unknown[] = []): RefObject<HTMLElement> {
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const box = element.current?.getBoundingClientRect();
    if (box && (box.top > innerHeight - glimpsePx || box.bottom < glimpsePx))
      element.current?.scrollIntoView({ block: "nearest" });
  }, inputs);
  return element;
}
