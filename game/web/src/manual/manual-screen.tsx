// The Manual: categories, search, and one entry at a time.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useApp } from "../app/app";
import { Frame } from "../app/frame";
import { useLoaded, Waiting } from "../app/loading";
import { address, type Route } from "../navigation/address";
import type { Inline, Manual, ManualEntry } from "../protocol";
import { Button } from "../ui/button";
import { Code } from "../ui/code";
import { arrowsAmong, useKeys } from "../ui/keys";
import { SearchField } from "../ui/search-field";
import { classes, count, threadClass } from "../ui/words";

type Category = Manual["categories"][number];

function Prose({ parts }: { parts: Inline[] }): JSX.Element {
  return (
    <p>
      {parts.map((part, index) => {
        if (part.kind === "link")
          return (
            <a key={index} href={address("manual", part.id)}>
              {part.text}
            </a>
          );
        return part.kind === "code" ? <code key={index}>{part.text}</code> : part.text;
      })}
    </p>
  );
}

function Entry({ entry, category }: { entry: ManualEntry; category: Category }): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(
    () => void (document.activeElement?.closest(".manual-index") || heading.current?.focus({ preventScroll: true })),
    [entry.id],
  );
  const { example, dotnet } = entry;
  return (
    <article class="entry">
      <div class="stack entry-text">
        <p class="label">{category.title}</p>
        <h2 ref={heading} tabIndex={-1}>
          {entry.title}
        </h2>
        <p class="entry-summary">{entry.summary}</p>
        {entry.body.map((parts, index) => (
          <Prose key={index} parts={parts} />
        ))}
        {dotnet && (
          <div class="lesson">
            <h3 class="label">In real .NET</h3>
            <Prose parts={dotnet} />
          </div>
        )}
      </div>
      {example && (
        <div class="card stack example">
          <div class="row">
            <h3>{example.title}</h3>
            <Button look="primary small push" icon="play" href={address("level", example.id)}>
              Try it
            </Button>
          </div>
          <div class="listing">
            {example.code.map((tokens, index) => (
              <div key={index}>
                <Code tokens={tokens} />
              </div>
            ))}
          </div>
        </div>
      )}
    </article>
  );
}

function EntryCards({ entries }: { entries: ManualEntry[] }): JSX.Element {
  return (
    <ul class="entry-cards">
      {entries.map(({ id, title, summary }) => (
        <li key={id}>
          <a class="card" href={address("manual", id)}>
            <b>{title}</b>
            <small>{summary}</small>
          </a>
        </li>
      ))}
    </ul>
  );
}

function Contents({ manual }: { manual: Manual }): JSX.Element {
  return (
    <div class="stack manual-contents">
      {manual.categories.map(({ id, title, entries }, index) => (
        <section key={id} class={`stack ${threadClass(index)}`}>
          <h2>{title}</h2>
          <EntryCards entries={entries} />
        </section>
      ))}
    </div>
  );
}

function Index({ manual, shown }: { manual: Manual; shown: ManualEntry | undefined }): JSX.Element {
  return (
    <nav class="manual-index" aria-label="Entries" onKeyDown={arrowsAmong("summary, [open] a")}>
      {manual.categories.map(({ id, title, entries }, index) => (
        <details key={id} class={threadClass(index)} open={entries.some((entry) => entry === shown)}>
          <summary>
            {title} <small class="muted">{entries.length}</small>
          </summary>
          <ul>
            {entries.map((entry) => (
              <li key={entry.id}>
                <a href={address("manual", entry.id)} aria-current={entry === shown ? "page" : undefined}>
                  {entry.title}
                </a>
              </li>
            ))}
          </ul>
        </details>
      ))}
    </nav>
  );
}

export function ManualScreen({ route }: { route: Route }): JSX.Element {
  const app = useApp();
  const { core, router } = app;
  const { value: manual, error, reload } = useLoaded(() => core.ask("manual", {}), []);
  const [query, setQuery] = useState(router.params.get("q") ?? "");
  useLayoutEffect(() => setQuery(router.params.get("q") ?? ""), [route]);
  const search = async (text: string): Promise<string[] | null> =>
    text.trim() ? (await core.ask("manual-search", { query: text })).ids : null;
  const results = useLoaded(() => search(query), [query]);
  const type = (text: string): void => {
    setQuery(text);
    router.record(address("manual", route.subject, { q: text }), { replace: true });
  };
  // The results on the screen may be a letter behind.
  const openFirst = async (): Promise<void> => {
    const first = (await search(router.params.get("q") ?? ""))?.[0];
    if (first) router.go(address("manual", first));
  };
  useKeys({ Escape: () => router.endDetour() });
  if (!manual) return <Waiting error={error} reload={reload} />;
  const category = manual.categories.find(({ entries }) => entries.some(({ id }) => id === route.subject));
  const entry = category?.entries.find(({ id }) => id === route.subject);
  const entries = manual.categories.flatMap((each) => each.entries);
  const found = query.trim() ? results.value?.flatMap((id) => entries.filter((each) => each.id === id)) : null;
  const actions = (
    <>
      {entry && (
        <Button look="quiet" icon="manual" href={address("manual")}>
          Contents
        </Button>
      )}
      <Button look="quiet" icon="close" shortcut="Escape" onClick={() => router.endDetour()}>
        Close
      </Button>
    </>
  );
  return (
    <Frame title="Manual" actions={actions} busy={results.busy}>
      <div class={classes("manual", { reading: entry })}>
        <div class="stack manual-side">
          <SearchField label="Search the Manual" value={query} onInput={type} onEnter={() => app.run(openFirst)} />
          <Index manual={manual} shown={entry} />
        </div>
        <div class="stack">
          {route.subject && !entry && (
            <p class="card" role="alert">
              The Manual has no entry called “{route.subject}”.
            </p>
          )}
          {results.error && (
            <p class="card" role="alert">
              {results.error}
            </p>
          )}
          {found && <h2 aria-live="polite">{count(found.length, "entry", "entries")} found</h2>}
          {found ? (
            <EntryCards entries={found} />
          ) : entry && category ? (
            <Entry entry={entry} category={category} />
          ) : (
            <Contents manual={manual} />
          )}
        </div>
      </div>
    </Frame>
  );
}
