// A row of labelled numbers.
import type { JSX } from "preact";

/** A figure with no value is left out. */
export function Figures({ of }: { of: Record<string, string | number | null> }): JSX.Element {
  return (
    <dl class="figures">
      {Object.entries(of).map(
        ([label, value]) =>
          value !== null && (
            <div key={label}>
              <dt class="label">{label}</dt>
              <dd>{value.toLocaleString("en")}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
