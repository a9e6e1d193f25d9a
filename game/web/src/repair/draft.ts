// The player's repair of a level whose file may change under it.
import { useLayoutEffect, useState } from "preact/hooks";
import { useDraft } from "../editor/drafts";
import { readStored, writeStored } from "../ui/storage";

interface RepairDraft {
  text: string;
  setText: (text: string) => void;
  /** It was begun on an earlier version of the program. */
  isOutdated: boolean;
}

/** A draft with no edits follows `original`. One with edits is kept until the player starts over. */
export function useRepairDraft(key: string, original: string): RepairDraft {
  const baseKey = `base-${key}`;
  const [text, setText] = useDraft(key, original);
  const [base, setBase] = useState(() => readStored(baseKey) ?? original);
  useLayoutEffect(() => {
    if (text === base && base !== original) setText(original);
    else if (text === original) setBase(original);
    writeStored(baseKey, base);
  }, [text, base, original]);
  return { text, setText, isOutdated: base !== original && text !== base && text !== original };
}
