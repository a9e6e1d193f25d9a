// Waits for an answer from the core, or for a part of the page that loads on demand.
import type { ComponentChildren, ComponentType, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { LatestSearch } from "../transport/client";
import { Button } from "../ui/button";
import { Sentence } from "../ui/sentence";
import { messageOf } from "../ui/words";
import { Frame } from "./frame";

export interface Loaded<T> {
  /** The newest answer. It stays while the next is on its way. */
  value: T | null;
  error: string | null;
  busy: boolean;
  reload: () => void;
  /** Gives up the load, which leaves neither a value nor an error. */
  cancel: () => void;
}

/** Loads again when `inputs` change, and aborts the load before. */
export function useLoaded<T>(load: (signal: AbortSignal) => Promise<T>, inputs: unknown[]): Loaded<T> {
  const [state, setState] = useState<Omit<Loaded<T>, "reload" | "cancel">>({ value: null, error: null, busy: true });
  const [tries, setTries] = useState(0);
  const [search] = useState(() => new LatestSearch());
  useLayoutEffect(() => {
    const signal = search.start();
    setState((before) => ({ ...before, busy: true }));
    load(signal).then(
      (value) => signal.aborted || setState({ value, error: null, busy: false }),
      (error: unknown) => signal.aborted || setState({ value: null, error: messageOf(error), busy: false }),
    );
    return () => search.cancel();
  }, [...inputs, tries]);
  const cancel = (): void => {
    search.cancel();
    setState({ value: null, error: null, busy: false });
  };
  return { ...state, reload: () => setTries(tries + 1), cancel };
}

/** Loads a part of the page. A browser remembers a module that failed to load, so only a reload tries again. */
export const usePart = <T,>(load: () => Promise<T>): Loaded<T> =>
  useLoaded(
    () => load().catch(() => Promise.reject(new Error("This part of the game could not be loaded. Reload the page."))),
    [],
  );

interface WaitingProps {
  error: string | null;
  reload: () => void;
  /** Further ways on from an error. */
  children?: ComponentChildren;
}

/** The screen to show in place of one whose content hasn't come. */
export function Waiting({ error, reload, children }: WaitingProps): JSX.Element {
  return (
    <div class={error ? undefined : "when-slow"}>
      <Frame title={error ? "This can’t be opened" : "Loading"} busy={!error}>
        <div class="message-page stack">
          {error ? (
            <>
              {error.includes("\n") ? (
                <pre class="card" role="alert">
                  {error}
                </pre>
              ) : (
                <p class="objective" role="alert">
                  <Sentence text={error} />
                </p>
              )}
              <div class="row">
                <Button look="primary" onClick={reload}>
                  Try again
                </Button>
                {children}
                <Button href="#/">Back to the menu</Button>
              </div>
            </>
          ) : (
            <p class="busy muted">Loading…</p>
          )}
        </div>
      </Frame>
    </div>
  );
}

/** A screen whose code is fetched when it is first opened. */
export function lazyScreen<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  return function LazyScreen(props: Props) {
    const { value: Screen, error } = usePart(load);
    return Screen ? <Screen {...props} /> : <Waiting error={error} reload={() => location.reload()} />;
  };
}
