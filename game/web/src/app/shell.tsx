// Shows the screen that the address names, with the notices and announcements that outlive it.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Button } from "../ui/button";
import { Icon } from "../ui/icon";
import { Sentence } from "../ui/sentence";
import { useStore } from "../ui/store";
import { type Notice, useApp } from "./app";
import { Waiting } from "./loading";
import { screens } from "./screens";

function NoticeCard({ notice }: { notice: Notice }): JSX.Element {
  const app = useApp();
  const dismiss = (): void => app.dismiss((other) => other === notice);
  const retry = (): void => {
    dismiss();
    notice.retry?.();
  };
  return (
    <div class="notice card">
      <Icon name="warning" />
      <p>
        <Sentence text={notice.text} />
      </p>
      {notice.retry && <Button onClick={retry}>Try again</Button>}
      <Button look="quiet" icon="close" label="Dismiss" onClick={dismiss} />
    </div>
  );
}

function Messages(): JSX.Element {
  const app = useApp();
  const notices = useStore(app.notices);
  const { text, serial } = useStore(app.announcement);
  return (
    <>
      <div class="notices stack" role="alert">
        {notices.map((notice) => (
          <NoticeCard key={notice.text} notice={notice} />
        ))}
      </div>
      <div id="announcer" class="visually-hidden" role="status">
        {/* A new element each time, so that the same words are said again. */}
        <p key={serial}>{text}</p>
      </div>
    </>
  );
}

function Farewell(): JSX.Element {
  return (
    <div class="screen">
      <main>
        <div class="message-page stack">
          <h1>All threads have ended.</h1>
          <p class="muted">
            Your progress is saved, and you can close this tab. To play again, run <code>interleave play</code>.
          </p>
        </div>
      </main>
    </div>
  );
}

export function Shell(): JSX.Element {
  const app = useApp();
  const route = useStore(app.router.route);
  useLayoutEffect(() => scrollTo(0, 0), [route.screen, route.subject]);
  if (useStore(app.hasQuit)) return <Farewell />;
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
