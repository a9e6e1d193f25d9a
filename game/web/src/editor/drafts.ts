// Keeps edited text in the browser, so that neither a reload nor a closed tab loses it.
import { useLayoutEffect, useState } from "preact/hooks";
import { useApp } from "../app/app";
import { readStored, writeStored } from "../ui/storage";

/** The text under `key`, or else `initial`. It follows edits that another tab makes. */
export function useDraft(key: string, initial: string): [string, (text: string) => void] {
  const app = useApp();
  const [text, setText] = useState(() => readStored(key) ?? initial);
  const [atRisk, setAtRisk] = useState(false);

  useLayoutEffect(() => {
    const follow = (): void => setText((shown) => (atRisk ? shown : (readStored(key) ?? shown)));
    const warn = (event: Event): void => void (atRisk && event.preventDefault());
    addEventListener("storage", follow);
    addEventListener("beforeunload", warn);
    return () => {
      removeEventListener("storage", follow);
      removeEventListener("beforeunload", warn);
    };
  }, [key, atRisk]);

  const edit = (edited: string): void => {
    const isStored = writeStored(key, edited);
    setText(edited);
    setAtRisk(!isStored);
    if (isStored) app.messages.clearFailure();
    else
      app.messages.report("This browser won’t store your draft. Save or copy the text before you leave this screen.");
  };
  return [text, edit];
}

/** Resolves after a pause in typing, and rejects if `signal` aborts first. */
export async function typingPause(signal: AbortSignal): Promise<void> {
  const pauseMs = 100;
  await new Promise((resolve) => setTimeout(resolve, pauseMs));
  signal.throwIfAborted();
}
