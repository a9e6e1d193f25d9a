// What kind of window the page is in.
import { signal } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

const phone = matchMedia("(max-width: 44rem)");

/** As narrow as the style sheets take a phone to be. */
export const isNarrow = signal(phone.matches);
phone.addEventListener("change", () => (isNarrow.value = phone.matches));

export const prefersStillness = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** The width of the element that takes `ref`, and of a rem, in pixels. Both are 0 until it has been drawn. */
export function useWidth<T extends HTMLElement>(): { ref: RefObject<T>; width: number; rem: number } {
  const ref = useRef<T>(null);
  const [width, setWidth] = useState(0);
  const [rem, setRem] = useState(0);
  useLayoutEffect(() => {
    const measure = (): void => {
      setWidth(ref.current?.clientWidth ?? 0);
      setRem(parseFloat(getComputedStyle(document.documentElement).fontSize));
    };
    const observer = new ResizeObserver(measure);
    if (ref.current) observer.observe(ref.current);
    measure();
    return () => observer.disconnect();
  }, []);
  return { ref, width, rem };
}
