// The async methods that are on no thread: what each awaits, and where it will go on.
import type { JSX } from "preact";
import type { WaitingTask } from "../protocol";
import { Code, dedented } from "../ui/code";
import { Icon } from "../ui/icon";
import { Sentence } from "../ui/sentence";

export function WaitingTasks({ tasks }: { tasks: WaitingTask[] }): JSX.Element | null {
  if (tasks.length === 0) return null;
  return (
    <ul class="tasks" aria-label="Waiting tasks">
      {tasks.map(({ name, awaits, resumes, line }, index) => (
        <li key={`${index} ${name}`} class="stack task">
          <div class="row">
            <h2>{name}</h2>
            <span class="tag">
              <Icon name="pause" /> waiting task
            </span>
          </div>
          <div class="listing">
            <Code tokens={dedented([line])[0]?.tokens ?? []} />
          </div>
          <p>
            <Icon name="stale" />
            <span>
              <Sentence text={awaits} />
            </span>
          </p>
          <p>
            <Icon name="inside" />
            <span>
              <Sentence text={resumes} />
            </span>
          </p>
        </li>
      ))}
    </ul>
  );
}
