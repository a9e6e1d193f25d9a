// A value that components can watch.
import { useLayoutEffect, useState } from "preact/hooks";

export class Store<T> {
  private readonly watchers = new Set<() => void>();

  constructor(private current: T) {}

  get value(): T {
    return this.current;
  }

  set(value: T): void {
    this.current = value;
    this.watchers.forEach((watcher) => watcher());
  }

  update(change: Partial<T>): void {
    this.set({ ...this.current, ...change });
  }

  /** Returns the function that stops watching. */
  watch(watcher: () => void): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }
}

export function useStore<T>(store: Store<T>): T {
  const [, setSeen] = useState({ value: store.value });
  useLayoutEffect(() => {
    const refresh = (): void => setSeen((seen) => (seen.value === store.value ? seen : { value: store.value }));
    refresh();
    return store.watch(refresh);
  }, [store]);
  return store.value;
}
