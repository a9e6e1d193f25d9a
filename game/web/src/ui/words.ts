// Small pieces of wording and naming that screens share.
const threadColours = 6;

export const threadClass = (thread: number): string => `thread-${thread % threadColours}`;

export const count = (amount: number, noun: string, plural = `${noun}s`): string =>
  `${amount.toLocaleString("en")} ${amount === 1 ? noun : plural}`;

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** The names whose condition holds, as a `class` attribute. */
export const classes = (always: string, sometimes: Record<string, unknown>): string =>
  [always, ...Object.keys(sometimes).filter((name) => sometimes[name])].join(" ");
