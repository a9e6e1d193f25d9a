// The address, after its "#": a screen, a subject and parameters. A static host needs no rewriting for it.
export interface Route {
  screen: string;
  subject: string;
  params: URLSearchParams;
}

/** A parameter with no value is left out. */
export type Params = Record<string, string | undefined>;

export function address(screen = "", subject = "", params: Params = {}): string {
  const escape = (text: string): string => encodeURIComponent(text).replaceAll("%2F", "/").replaceAll("%2C", ",");
  const query = Object.entries(params).flatMap(([name, value]) => (value ? [`${name}=${escape(value)}`] : []));
  return `#/${screen}${subject && `/${escape(subject)}`}${query.length > 0 ? `?${query.join("&")}` : ""}`;
}

export function routeOf(hash: string): Route {
  const [, screen = "", subject = "", query = ""] = /^#?\/?([^/?]*)\/?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  // URLSearchParams decodes a mangled link without throwing, which decodeURIComponent doesn't.
  return { screen, subject: new URLSearchParams(`s=${subject}`).get("s") ?? "", params: new URLSearchParams(query) };
}

export const flag = (set: boolean): string => (set ? "1" : "");

const separator = ".";
export const listParam = (items: (string | number)[]): string => items.join(separator);
export const listIn = (param: string | null): string[] => param?.split(separator).filter(Boolean) ?? [];
