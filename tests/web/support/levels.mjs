// The campaign's files, and small levels that tests share.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { sourceFolder } from "./hosts.mjs";

export const read = (path) => readFileSync(join(sourceFolder, "levels", path), "utf8");

export const chapters = JSON.parse(read("campaign.json")).chapters.map(({ id: chapter, levels }) =>
  levels.map(({ id }) => {
    const isProgram = existsSync(join(sourceFolder, "levels", chapter, `${id}.cs`));
    const path = `${chapter}/${id}.${isProgram ? "cs" : "level"}`;
    return { id, path, isSafe: /^(\/\/! )?Expect:\s*safe/im.test(read(path)) };
  }),
);

export const lostUpdate = `Title: Lost
GLOBAL:
int n = 0;
A:
n = n + 1;
B:
n = n + 1;
FINALLY:
Debug.Assert(n == 2);
`;

export const dice = `Title: Dice
A:
int roll = Random.Next(1, 7);
Debug.Assert(roll != 4);
`;

/** Safe, with far more states than a test waits for. */
export const enormous = `Title: Enormous
GLOBAL:
int a = 0;
int b = 0;
A:
while (true) { a = a + b + 1; }
B:
while (true) { b = b + a + 1; Debug.Assert(a != 2000000011 || b != 7); }
`;

export const fiveThreads = `Title: Five at the table
GLOBAL:
object[] forks = new object[5];
PHILOSOPHER[5]:
while (true) {
  lock (forks[me]) {
    lock (forks[(me + 1) % 5]) {
      progress();
    }
  }
}
`;
