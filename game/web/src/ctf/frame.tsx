// The top bar of the chapter's screens.
import type { ComponentChildren, JSX } from "preact";
import { useApp } from "../app/app";
import { Frame } from "../app/frame";
import { address } from "../navigation/address";
import { Button } from "../ui/button";
import { useKeys } from "../ui/keys";

export const chapterTitle = "Capture the Flag";

export function CtfFrame(props: { title: string; busy: boolean; children: ComponentChildren }): JSX.Element {
  const { router } = useApp();
  const rules = address("manual", "capture-the-flag");
  useKeys({ M: () => router.go(rules) });
  const manual = (
    <Button look="quiet" icon="manual" shortcut="M" href={rules}>
      Manual
    </Button>
  );
  return <Frame {...props} label={chapterTitle} actions={manual} />;
}
