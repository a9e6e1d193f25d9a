// The solver's answer in a word, with an icon and a sentence.
import type { JSX } from "preact";
import { Icon, type IconName } from "../ui/icon";
import { Sentence } from "../ui/sentence";

export interface VerdictLook {
  title: string;
  icon: IconName;
  tone: "good" | "bad" | "accent" | "muted";
}

export function Verdict({ look, text }: { look: VerdictLook; text: string }): JSX.Element {
  return (
    <div class={`verdict ${look.tone}`}>
      <Icon name={look.icon} />
      <div>
        <h2>{look.title}</h2>
        <p>
          <Sentence text={text} />
        </p>
      </div>
    </div>
  );
}
