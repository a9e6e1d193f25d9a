// Light or dark: the system's choice, until the player makes one.
import type { JSX } from "preact";
import { Button } from "../ui/button";
import { readStored, writeStored } from "../ui/storage";

export function restoreTheme(): void {
  const theme = readStored("theme");
  if (theme) document.documentElement.dataset.theme = theme;
}

function toggleTheme(): void {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const { dataset } = document.documentElement;
  dataset.theme = (dataset.theme ?? system) === "dark" ? "light" : "dark";
  writeStored("theme", dataset.theme === system ? null : dataset.theme);
}

export function ThemeButton(): JSX.Element {
  return <Button look="quiet" icon="theme" label="Switch between light and dark" onClick={toggleTheme} />;
}
