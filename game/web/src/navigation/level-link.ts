// How an address names a level: by its id, or by carrying its whole text.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import type { LevelRef } from "../protocol";
import { address, type Route } from "./address";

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

/** A level as an address names it: one of the two is empty. */
export interface LevelName {
  id: string;
  code: string;
}

export const levelNameOf = (route: Route): LevelName => ({ id: route.subject, code: route.params.get("code") ?? "" });

export const levelRefOf = ({ id, code }: LevelName): LevelRef => (code ? { text: unpackText(code) } : { id });

export const levelAddress = (screen: string, { id, code }: LevelName): string => address(screen, id, { code });
