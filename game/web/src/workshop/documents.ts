// The Workshop's drafts. Opening anything makes a draft of its own, so no text is ever replaced.
import { readStored, storedKeys, writeStored } from "../ui/storage";

const textPrefix = "draft:";
const latestKey = "latest-draft";

export interface Draft {
  id: string;
  /** The name to save it under. */
  file: string;
  text: string;
}

export const draftKey = (id: string): string => textPrefix + id;
const fileKey = (id: string): string => `draft-file:${id}`;

const titleHeader = (text: string): string | undefined =>
  /^(?:\/\/![ \t]*)?title\s*:[ \t]*(\S.*)$/im.exec(text)?.[1]?.trimEnd();

const lastClass = (text: string): string | undefined =>
  [...text.matchAll(/^[a-z ]*\bclass +([\p{L}_][\p{L}\p{N}_]*)/gmu)].at(-1)?.[1];

export const titleOf = ({ text, file }: Omit<Draft, "id">): string =>
  titleHeader(text) ?? (file || (lastClass(text) ?? "Untitled"));

/** The name to save a draft under. Its ending follows the text, which may have been replaced by the other kind. */
export function fileNameOf({ text, file }: Omit<Draft, "id">, isProgram: boolean): string {
  const ending = isProgram ? ".cs" : ".level";
  if (file) return file.toLowerCase().endsWith(ending) ? file : file.replace(/(\.(cs|level))?$/i, ending);
  const title = titleOf({ text, file });
  return ((isProgram ? title : title.toLowerCase()).match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "untitled") + ending;
}

/** Newest first. */
export function allDrafts(): Draft[] {
  const ids = storedKeys(textPrefix).map((key) => key.slice(textPrefix.length));
  return ids
    .sort()
    .reverse()
    .map((id) => ({ id, file: readStored(fileKey(id)) ?? "", text: readStored(draftKey(id)) ?? "" }));
}

/** The draft that already holds this text, or else a new one. It takes the name of `file`, if there is one. */
export function draftFor(written: string, file = ""): Draft {
  const text = written.replace(/\r\n?/g, "\n");
  const known = allDrafts().find((draft) => draft.text === text);
  const draft = { id: known?.id ?? Date.now().toString(36), file: file || (known?.file ?? ""), text };
  writeStored(draftKey(draft.id), text);
  writeStored(fileKey(draft.id), draft.file);
  return draft;
}

export function findDraft(id: string): Draft | undefined {
  const drafts = allDrafts();
  const wanted = id || readStored(latestKey);
  return drafts.find((draft) => draft.id === wanted) ?? drafts[0];
}

export const rememberLatest = (id: string): void => void writeStored(latestKey, id);

export function deleteDraft(id: string): void {
  writeStored(draftKey(id), null);
  writeStored(fileKey(id), null);
}
