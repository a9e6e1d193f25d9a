// Watch a match, under strategies of one's choice. The address holds them, and the seed of the order.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { useApp } from "../app/app";
import { useLoaded, Waiting } from "../app/loading";
import { address, type Route } from "../navigation/address";
import { Button } from "../ui/button";
import { useKeys } from "../ui/keys";
import { useAfter } from "../ui/timer";
import { count } from "../ui/words";
import { Board } from "./board";
import { CtfFrame } from "./frame";
import type { CtfMenu, MatchView, Pairing } from "../protocol";
import { teams } from "./teams";
import { Strategies, Turns } from "./story";

type Order = { seed: number } | { outcome: string };

const tryMilliseconds = 320;
const turnMilliseconds = 160;
/** A longer match plays a turn at a time. */
const mostTriesPlayedSingly = 250;

/** The status tells of one turn: that of the try just made, or the first. */
function Status({ match, shown }: { match: MatchView; shown: number }): JSX.Element {
  const turn = shown < match.tries.length && match.turns.find(({ end }) => end >= Math.max(shown, 1));
  return (
    <p class={`ctf-status team-${turn ? turn.team : match.outcome}`}>
      <b>{turn ? `Round ${turn.round}: ${turn.team}’s turn` : match.result}</b>{" "}
      <span class="muted">{turn && match.tries[shown - 1]?.text}</span>
    </p>
  );
}

function Playback({ match, side }: { match: MatchView; side: JSX.Element }): JSX.Element {
  const { messages } = useApp();
  // Keys may come faster than renders, so each reads the place afresh.
  const place = useMemo(() => signal({ shown: 0, playing: false }), [match]);
  const { shown, playing } = place.value;
  const total = match.tries.length;
  const byTurns = total > mostTriesPlayedSingly;
  const show = (wanted: number, keepPlaying = false): void => {
    const next = Math.max(0, Math.min(total, wanted));
    place.value = { shown: next, playing: keepPlaying && next < total };
    if (next === total) messages.announce(match.result);
    else if (!keepPlaying) messages.announce(match.tries[next - 1]?.text ?? "The start.");
  };
  const step = (tries: number): void => show(place.value.shown + tries);
  const endOfTurn = (): number => match.turns.find(({ end }) => end > place.value.shown)?.end ?? total;
  const finishTurn = (): void => show(endOfTurn());
  const togglePlay = (): void => show(place.value.shown === total ? 0 : place.value.shown, !place.value.playing);
  useAfter(byTurns ? turnMilliseconds : tryMilliseconds, playing ? shown : null, () =>
    show(byTurns ? endOfTurn() : shown + 1, true),
  );
  useKeys({ P: togglePlay, Space: () => step(1), T: finishTurn, Backspace: () => step(-1), R: () => show(0) });
  return (
    <div class="stage with-side ctf-stage">
      <section class="card stack" aria-label="Board">
        <Status match={match} shown={shown} />
        <Board match={match} shown={shown} />
        <input
          type="range"
          aria-label="Tries made"
          min={0}
          max={total}
          value={shown}
          onInput={(event) => show(event.currentTarget.valueAsNumber)}
        />
        <div class="row">
          <Button look="primary" icon={playing ? "pause" : "play"} shortcut="P" onClick={togglePlay}>
            {playing ? "Pause" : "Play"}
          </Button>
          <Button icon="right" shortcut="Space" unavailable={shown === total} onClick={() => step(1)}>
            Step
          </Button>
          <Button shortcut="T" unavailable={shown === total} onClick={finishTurn}>
            Whole turn
          </Button>
          <Button look="push terse" icon="undo" shortcut="Backspace" unavailable={shown === 0} onClick={() => step(-1)}>
            Back
          </Button>
          <Button look="terse" icon="reset" shortcut="R" unavailable={shown === 0} onClick={() => show(0)}>
            Reset
          </Button>
        </div>
      </section>
      <div class="stack">
        {side}
        <Turns match={match} shown={shown} />
      </div>
    </div>
  );
}

function Select(props: {
  label: string;
  value: string;
  options: [value: string, text: string][];
  onChange: (value: string) => void;
}): JSX.Element {
  return (
    <label>
      <span class="label">{props.label}</span>
      <select class="field" value={props.value} onChange={(event) => props.onChange(event.currentTarget.value)}>
        {props.options.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

function Settings({
  menu,
  pairing,
  onChange,
}: {
  menu: CtfMenu;
  pairing: Pairing;
  onChange: (change: Partial<Pairing>) => void;
}): JSX.Element {
  const setQuantum = (input: HTMLInputElement): void => {
    if (input.reportValidity()) onChange({ quantum: input.valueAsNumber });
  };
  return (
    <section class="ctf-settings" aria-label="Settings">
      <Select
        label="Board"
        value={pairing.board}
        options={menu.boards.map(({ id, summary }) => [id, `${id}: ${summary}`])}
        onChange={(board) => onChange({ board })}
      />
      {teams.map((team) => (
        <Select
          key={team}
          label={`${team} strategy`}
          value={pairing[team]}
          options={menu.strategies.map(({ name }) => [name, name])}
          onChange={(name) => onChange({ [team]: name })}
        />
      ))}
      <label>
        <span class="label">Quantum</span>
        <input
          class="field"
          type="number"
          required
          min={1}
          max={menu.max_quantum}
          value={pairing.quantum}
          onChange={(event) => setQuantum(event.currentTarget)}
        />
      </label>
    </section>
  );
}

function Schedules({
  pairing,
  order,
  onOrder,
}: {
  pairing: Pairing;
  order: Order;
  onOrder: (order: Order) => void;
}): JSX.Element {
  const { core } = useApp();
  const { value, busy, error } = useLoaded(
    (signal) => core.ask("ctf-outcomes", pairing, signal),
    [JSON.stringify(pairing)],
  );
  const found = busy ? null : value;
  return (
    <section class="card stack">
      <h2>What the order of tries can do</h2>
      <div class="row">
        <Button
          look="small"
          pressed={"seed" in order}
          onClick={() => onOrder({ seed: Math.floor(Math.random() * 1e6) })}
        >
          Shuffle the order
        </Button>
        {found?.outcomes.map(({ outcome, text, rounds }) => (
          <Button
            key={outcome}
            look="small"
            pressed={"outcome" in order && order.outcome === outcome}
            onClick={() => onOrder({ outcome })}
          >
            {text} in {count(rounds, "round")}
          </Button>
        ))}
      </div>
      <small class={busy ? "muted busy" : "muted"}>
        {busy ? "Exploring every schedule…" : error}
        {found?.complete &&
          `No other outcome can happen, and none sooner: the solver covered every schedule in ${count(found.states, "state")}.`}
        {found?.complete === false && "There are too many schedules to cover here, so other outcomes may be possible."}
      </small>
    </section>
  );
}

function Watch({ menu, route: { subject, params } }: { menu: CtfMenu; route: Route }): JSX.Element {
  const { core, router } = useApp();
  const strategy = (team: string): string => params.get(team) ?? menu.strategies[0]?.name ?? "";
  const pairing: Pairing = {
    board: subject || (menu.boards[0]?.id ?? ""),
    red: strategy("red"),
    blue: strategy("blue"),
    quantum: Number(params.get("quantum") ?? menu.default_quantum),
  };
  const outcome = params.get("outcome");
  const seed = Number(params.get("seed") ?? 0);
  const order: Order = outcome ? { outcome } : { seed };
  const request = { ...pairing, ...order };
  const {
    value: match,
    error,
    busy,
    reload,
  } = useLoaded((signal) => core.ask("ctf-watch", request, signal), [JSON.stringify(request)]);
  const go = ({ board, ...fields }: Pairing & Order): void =>
    router.go(
      address("match", board, Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, String(value)]))),
    );
  if (!match) return <Waiting error={error} reload={reload} />;
  const side = (
    <>
      <Schedules pairing={pairing} order={order} onOrder={(next) => go({ ...pairing, ...next })} />
      <Strategies field={match.field} />
    </>
  );
  return (
    <CtfFrame title="Watch a match" busy={busy}>
      <Settings menu={menu} pairing={pairing} onChange={(change) => go({ ...pairing, ...change, seed })} />
      <Playback match={match} side={side} />
    </CtfFrame>
  );
}

export function WatchScreen({ route }: { route: Route }): JSX.Element {
  const { core } = useApp();
  const { value: menu, error, reload } = useLoaded(() => core.ask("ctf-menu", {}), []);
  return menu ? <Watch menu={menu} route={route} /> : <Waiting error={error} reload={reload} />;
}
