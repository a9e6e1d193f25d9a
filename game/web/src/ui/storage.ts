// The browser's local storage, which a browser may refuse or have no room in.

/** Copies of the site under different paths of one host keep their own data. */
const prefix = `interleave:${location.pathname.replace(/index\.html$/, "")}:`;

function attempt<T>(work: () => T, otherwise: T): T {
  try {
    return work();
  } catch {
    return otherwise;
  }
}

export const readStored = (key: string): string | null => attempt(() => localStorage.getItem(prefix + key), null);

/** What this page wrote there as JSON. */
export const readStoredJson = <T>(key: string): T | null =>
  attempt(() => JSON.parse(readStored(key) ?? "null") as T | null, null);

/** Null removes the key. Returns whether the browser took it. */
export const writeStored = (key: string, value: string | null): boolean =>
  attempt(() => {
    if (value === null) localStorage.removeItem(prefix + key);
    else localStorage.setItem(prefix + key, value);
    return true;
  }, false);

export const storedKeys = (start: string): string[] =>
  attempt(() => Object.keys(localStorage), [])
    .filter((key) => key.startsWith(prefix + start))
    .map((key) => key.slice(prefix.length));
