// How an address names a level: by its id, or by carrying its whole text.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import type { LevelRef } from "../protocol";
import { address, type Params, type Route } from "./address";

const largestText = 1 << 20;

export function packText(text: string): string {
  const base64 = btoa(strFromU8(deflateSync(strToU8(text)), true));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export function unpackText(code: string): string {
  try {
    const packed = strToU8(atob(code.replaceAll("-", "+").replaceAll("_", "/")), true);
    const bytes = inflateSync(packed, { out: new Uint8Array(largestText) });
    if (bytes.length < largestText) return strFromU8(bytes);
  } catch {
    throw new Error("The level in this link is damaged. Perhaps only a part of the link was copied.");
  }
  throw new Error("The level in this link is larger than 1 MB.");
}

/** A level as an address names it: either `id` or `code` is empty. */
export interface LevelName {
  id: string;
  code: string;
  /** The name of the file that `code` came from, if it is known. */
  file?: string;
  /** The test to run, of a program that has several. */
  entry?: string;
}

export const levelNameOf = ({ subject, params }: Route): LevelName => ({
  id: subject,
  code: params.get("code") ?? "",
  file: params.get("file") ?? undefined,
  entry: params.get("entry") ?? undefined,
});

export const levelRefOf = ({ id, code, file, entry }: LevelName): LevelRef =>
  code ? { text: unpackText(code), name: file, entry } : { id };

/** The parameters that carry a level's text. */
export const textParams = ({ code, file, entry }: LevelName): Params => ({ code, file, entry });

export const levelAddress = (screen: string, name: LevelName, more: Params = {}): string =>
  address(screen, name.id, { ...more, ...textParams(name) });
