// Waits for an answer from the core, or for a part of the page that loads on demand.
import type { ComponentType, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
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
}

/** Loads again when `inputs` change, and aborts the load before. */
export function useLoaded<T>(load: (signal: AbortSignal) => Promise<T>, inputs: unknown[]): Loaded<T> {
  const [state, setState] = useState<Omit<Loaded<T>, "reload">>({ value: null, error: null, busy: true });
  const [tries, setTries] = useState(0);
  useLayoutEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    setState((before) => ({ ...before, busy: true }));
    load(signal).then(
      (value) => signal.aborted || setState({ value, error: null, busy: false }),
      (error: unknown) => signal.aborted || setState({ value: null, error: messageOf(error), busy: false }),
    );
    return () => controller.abort();
  }, [...inputs, tries]);
  return { ...state, reload: () => setTries(tries + 1) };
}

/** The screen to show in place of one whose content hasn't come. */
export function Waiting({ error, reload }: { error: string | null; reload: () => void }): JSX.Element {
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
    const { value: Screen, error } = useLoaded(load, []);
    // A browser remembers a module that failed to load, so only a reload tries again.
    return Screen ? <Screen {...props} /> : <Waiting error={error} reload={() => location.reload()} />;
  };
}
