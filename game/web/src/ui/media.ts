// What kind of window the page is in.
import { signal } from "@preact/signals";

const phone = matchMedia("(max-width: 44rem)");

/** As narrow as the style sheets take a phone to be. */
export const isNarrow = signal(phone.matches);
phone.addEventListener("change", () => (isNarrow.value = phone.matches));

export const prefersStillness = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;
