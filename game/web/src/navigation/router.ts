// Keeps the browser's history and the screen in step.
import { batch, signal } from "@preact/signals";
import { type Route, routeOf } from "./address";

/** What the page keeps with an entry of the history. It outlasts a reload, but does not travel with a link. */
interface Entry {
  trail: string[];
  memo?: unknown;
}

const presentEntry = (): Entry | null => history.state as Entry | null;

/** The Manual and its examples are detours: each remembers the addresses that it was reached from. */
function trailAfter(trail: string[], from: string, to: Route): string[] {
  const { screen, params } = routeOf(from);
  if (screen === "manual") return to.screen === "manual" ? trail : to.screen === "level" ? [...trail, from] : [];
  if (to.screen !== "manual") return [];
  const isUnplayedExample = trail.length > 0 && !params.has("moves");
  return isUnplayedExample ? trail.slice(0, -1) : [...trail, from || "#/"];
}

export class Router {
  readonly route = signal(routeOf(location.hash));
  /** The addresses to return to from this detour, nearest last. */
  readonly trail = signal(presentEntry()?.trail ?? []);
  lastLevel: string | null = null;
  private hash = location.hash;

  constructor() {
    addEventListener("popstate", () => this.arrive());
  }

  /** Read afresh, since `record` changes them without making a new route. */
  get params(): URLSearchParams {
    return routeOf(location.hash).params;
  }

  /** What the screen recorded with this address; nothing if the address came from outside. */
  get memo(): unknown {
    return presentEntry()?.memo;
  }

  go(hash: string): void {
    if (hash !== location.hash) history.pushState(null, "", hash);
    this.arrive();
  }

  endDetour(): void {
    const trail = this.trail.value;
    history.pushState({ trail: trail.slice(0, -1) } satisfies Entry, "", trail.at(-1) ?? "#/");
    this.arrive();
  }

  /** Writes down where the screen already is, without telling it. */
  record(hash: string, { replace, memo }: { replace: boolean; memo?: unknown }): void {
    const entry: Entry = { trail: this.trail.peek(), memo };
    if (hash !== location.hash && !replace) history.pushState(entry, "", hash);
    // Safari allows only so many writes in a while.
    else if (hash !== location.hash || JSON.stringify(entry) !== JSON.stringify(presentEntry()))
      history.replaceState(entry, "", hash);
    this.hash = hash;
  }

  private arrive(): void {
    const [from, to] = [routeOf(this.hash), routeOf(location.hash)];
    const entry = presentEntry() ?? { trail: trailAfter(this.trail.value, this.hash, to) };
    history.replaceState(entry, "");
    if (from.screen === "level") this.lastLevel = from.subject;
    this.hash = location.hash;
    batch(() => {
      this.trail.value = entry.trail;
      this.route.value = to;
    });
  }
}
