// The address, after its "#": a screen, a subject and parameters. A static host needs no rewriting for it.
import { Store } from "../ui/store";

export interface Route {
  screen: string;
  subject: string;
  params: URLSearchParams;
}

export function address(screen = "", subject = "", params: Record<string, string | undefined> = {}): string {
  const escape = (text: string): string => encodeURIComponent(text).replaceAll("%2F", "/").replaceAll("%2C", ",");
  const query = Object.entries(params).flatMap(([name, value]) => (value ? [`${name}=${escape(value)}`] : []));
  return `#/${screen}${subject && `/${escape(subject)}`}${query.length > 0 ? `?${query.join("&")}` : ""}`;
}

function parse(hash: string): Route {
  const [, screen = "", subject = "", query = ""] = /^#?\/?([^/?]*)\/?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  // URLSearchParams decodes a mangled link without throwing, which decodeURIComponent doesn't.
  return { screen, subject: new URLSearchParams(`s=${subject}`).get("s") ?? "", params: new URLSearchParams(query) };
}

export class Router {
  readonly route = new Store(parse(location.hash));
  /** Where the player was before opening the Manual. */
  beforeManual = "#/";
  lastLevel: string | null = null;
  /** The level last tried from the Manual, which is no place to go back to. */
  private example: string | null = null;
  private hash = location.hash;

  constructor() {
    addEventListener("popstate", () => this.arrive());
  }

  go(hash: string, replace = false): void {
    this.write(hash, replace);
    this.arrive();
  }

  /** Writes down where the screen already is, without telling it. */
  record(hash: string, replace: boolean): void {
    this.write(hash, replace);
    this.hash = hash;
  }

  params(): URLSearchParams {
    return parse(location.hash).params;
  }

  private write(hash: string, replace: boolean): void {
    if (hash === location.hash) return;
    if (replace) history.replaceState(null, "", hash);
    else history.pushState(null, "", hash);
  }

  private arrive(): void {
    const [from, to] = [parse(this.hash), parse(location.hash)];
    if (to.screen === "manual" && from.screen !== "manual" && from.subject !== this.example)
      this.beforeManual = this.hash || "#/";
    if (from.screen === "manual" && to.screen === "level" && location.hash !== this.beforeManual)
      this.example = to.subject;
    if (from.screen === "level") this.lastLevel = from.subject;
    this.hash = location.hash;
    this.route.set(to);
  }
}
