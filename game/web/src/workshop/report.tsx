// What the solver says about the level or the program being written.
import type { JSX } from "preact";
import { type Mark, marked, MarkList } from "../editor/editor";
import { Verdict, type VerdictLook } from "../editor/verdict";
import type { WorkshopReport } from "../protocol";
import { Figures } from "../ui/figures";

type Looks = Record<NonNullable<WorkshopReport["verdict"]> | "error", VerdictLook>;

const levelLooks: Looks = {
  winnable: { title: "Winnable", icon: "flag", tone: "accent" },
  safe: { title: "Safe", icon: "safe", tone: "good" },
  unknown: { title: "Unknown", icon: "warning", tone: "muted" },
  error: { title: "Not a level yet", icon: "warning", tone: "bad" },
};

const programLooks: Looks = {
  winnable: { title: "It has a bug", icon: "flag", tone: "bad" },
  safe: { ...levelLooks.safe, title: "Proved safe" },
  unknown: levelLooks.unknown,
  error: { ...levelLooks.error, title: "It doesn’t compile" },
};

export const marksOf = (report: WorkshopReport): Mark[] => [
  ...marked(report.errors, "error"),
  ...marked(report.warnings, "warning"),
];

/** The report on a text with errors, which needs no search. */
export const errorReport = (errors: WorkshopReport["errors"]): WorkshopReport => ({
  errors,
  verdict: null,
  text: "Mend the error, and the solver will take a look.",
  win: null,
  par: null,
  moves: [],
  states: 0,
  warnings: [],
  difficulty: [],
});

/** The core opens its sentence with the verdict, which here is the heading. */
const withoutHeading = (text: string): string => text.replace(/^\w+: (.)/, (_, first: string) => first.toUpperCase());

export function Report({ report, isProgram }: { report: WorkshopReport; isProgram: boolean }): JSX.Element {
  const looks = isProgram ? programLooks : levelLooks;
  const { verdict, text, par, states, difficulty } = report;
  return (
    <>
      <div role="status">
        <Verdict look={looks[verdict ?? "error"]} text={withoutHeading(text)} />
      </div>
      {verdict && <Figures of={{ [isProgram ? "Moves" : "Par"]: par, States: states }} />}
      <MarkList marks={marksOf(report)} />
      {difficulty.length > 0 && (
        <>
          <h3 class="label">Difficulty</h3>
          <dl class="measures">
            {difficulty.map(({ label, value }) => (
              <div key={label}>
                <dt>{label}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
        </>
      )}
    </>
  );
}
