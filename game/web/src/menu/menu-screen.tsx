// The main menu.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useApp } from "../app/app";
import { gameTitle } from "../app/frame";
import { useLoaded, Waiting } from "../app/loading";
import { resumeAddress } from "../attempt/record";
import type { Menu } from "../protocol";
import { Button } from "../ui/button";
import { arrowsAmong, useKeys } from "../ui/keys";
import { matches, SearchField } from "../ui/search-field";
import { Chapter } from "./chapter";
import { CtfChapter, puzzlesMatching, usePuzzles } from "./ctf-chapter";
import { Endless } from "./endless";
import { Extras } from "./extras";
import { Weave } from "./weave";

function Chapters({ menu }: { menu: Menu }): JSX.Element {
  const { router } = useApp();
  const [query, setQuery] = useState("");
  const found = menu.chapters
    .map((chapter, index) => ({
      chapter,
      index,
      levels: chapter.levels.filter(({ label, title }) => matches(`${label} ${title} ${chapter.title}`, query)),
    }))
    .filter(({ levels }) => levels.length > 0);
  const puzzles = usePuzzles(menu);
  const first = found[0]?.levels[0];
  const inPlay = [menu.next?.id, router.lastLevel];
  return (
    <section
      class="stack chapters"
      aria-label="Levels"
      onKeyDown={arrowsAmong("summary, [open] .level-tile > a:first-child")}
    >
      <div class="row">
        <p class="label">Levels, in any order</p>
        <span class="push">
          <SearchField
            label="Find a level"
            value={query}
            onInput={setQuery}
            onEnter={() => first && router.go(resumeAddress("level", first.id))}
          />
        </span>
      </div>
      {found.map((each) => (
        <Chapter
          key={each.chapter.id}
          {...each}
          next={menu.next?.id}
          open={query !== "" || each.index === 0 || each.levels.some(({ id }) => inPlay.includes(id))}
        />
      ))}
      <CtfChapter puzzles={puzzles} query={query} index={menu.chapters.length} />
      {!first && puzzlesMatching(puzzles, query).length === 0 && (
        <p class="card muted" role="status">
          No level has that in its name.
        </p>
      )}
    </section>
  );
}

function Hero({ menu }: { menu: Menu }): JSX.Element {
  const { router } = useApp();
  const { next } = menu;
  const hasBegun = menu.chapters.some((chapter) => chapter.levels.some((level) => level.result));
  useKeys({ Enter: () => next && router.go(resumeAddress("level", next.id)) });
  useLayoutEffect(() => void (document.title = gameTitle), []);
  return (
    <header class="hero">
      <div class="stack">
        <h1>{menu.title}</h1>
        <p>You are the scheduler. Choose which thread runs next, and make the program go wrong.</p>
        {next ? (
          <Button look="primary" icon="play" shortcut="Enter" href={resumeAddress("level", next.id)}>
            {hasBegun ? `Continue with level ${next.label}` : "Start playing"}
          </Button>
        ) : (
          hasBegun && (
            <p class="good">
              <b>You have won every level.</b>
            </p>
          )
        )}
      </div>
      <Weave />
    </header>
  );
}

export function MenuScreen(): JSX.Element {
  const app = useApp();
  const { value: menu, error, reload } = useLoaded(() => app.core.ask("menu", {}), [app.stamp.value]);
  if (!menu) return <Waiting error={error} reload={reload} />;
  return (
    <div class="menu">
      <Hero menu={menu} />
      <main aria-busy={false}>
        <Endless revision={menu} />
        <Chapters menu={menu} />
        <Extras menu={menu} onChange={reload} />
      </main>
    </div>
  );
}
