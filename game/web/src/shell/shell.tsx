// Shows the screen that the address names, with the notices and announcements that outlive it.
import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type Progress, useApp } from "../app/app";
import { Waiting } from "../app/loading";
import type { Notice } from "../app/messages";
import { Unsaved } from "../menu/unsaved";
import { Button } from "../ui/button";
import { Icon } from "../ui/icon";
import { Sentence } from "../ui/sentence";
import { screens } from "./screens";

function NoticeCard({ slot }: { slot: Signal<Notice | null> }): JSX.Element | null {
  const notice = slot.value;
  if (!notice) return null;
  const dismiss = (): void => void (slot.value = null);
  return (
    <div class="notice card" key={notice.text}>
      <Icon name="warning" />
      <p>
        <Sentence text={notice.text} />
      </p>
      {notice.retry && <Button onClick={notice.retry}>Try again</Button>}
      <Button look="quiet" icon="close" label="Dismiss" onClick={dismiss} />
    </div>
  );
}

function Messages(): JSX.Element {
  const { notice, failure, announcement } = useApp().messages;
  const { text, serial } = announcement.value;
  return (
    <>
      <div class="notices stack" role="alert">
        <NoticeCard slot={notice} />
        <NoticeCard slot={failure} />
      </div>
      <div id="announcer" class="visually-hidden" role="status">
        {/* A new element each time, so that the same words are said again. */}
        <p key={serial}>{text}</p>
      </div>
    </>
  );
}

function Farewell({ progress }: { progress: Progress }): JSX.Element {
  return (
    <div class="screen">
      <main>
        <div class="message-page stack">
          <h1>All threads have ended.</h1>
          <Unsaved of={progress} />
          <p class="muted">
            {progress.unsaved === null && "Your progress is saved, and you can close this tab. "}
            To play again, run <code>interleave play</code>.
          </p>
        </div>
      </main>
    </div>
  );
}

export function Shell(): JSX.Element {
  const { router, atQuit } = useApp();
  const route = router.route.value;
  useLayoutEffect(() => scrollTo(0, 0), [route.screen, route.subject]);
  if (atQuit.value) return <Farewell progress={atQuit.value} />;
  const Screen = screens.get(route.screen);
  return (
    <>
      <Messages />
      {Screen ? (
        <Screen route={route} />
      ) : (
        <Waiting error="The game has no screen at this address." reload={() => location.reload()} />
      )}
    </>
  );
}
