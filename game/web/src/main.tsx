// Starts the page.
import "./styles/theme.css";
import "./styles/base.css";
import "./styles/menu.css";
import "./styles/level.css";
import "./styles/board.css";
import "./styles/program.css";
import "./styles/heap.css";
import "./styles/schedule.css";
import "./styles/manual.css";
import "./styles/editor.css";
import "./styles/map.css";
import "./styles/ctf.css";
import { render } from "preact";
import { App, AppContext } from "./app/app";
import { Messages } from "./app/messages";
import { restoreTheme } from "./app/theme";
import { watchFiles } from "./app/watch";
import { Attempts, AttemptsContext } from "./level/attempt";
import { Shell } from "./shell/shell";
import { WorkerTransport } from "./site/transport";
import { Client } from "./transport/client";
import { ServerTransport } from "./transport/server";

const messages = new Messages();
const notify = (text: string): void => messages.notify(text);
const app = new App(new Client(STATIC_SITE ? new WorkerTransport(notify) : new ServerTransport(), notify), messages);
restoreTheme();
render(
  <AppContext.Provider value={app}>
    <AttemptsContext.Provider value={new Attempts(app)}>
      <Shell />
    </AttemptsContext.Provider>
  </AppContext.Provider>,
  document.getElementById("app") ?? document.body,
);

if (!STATIC_SITE) app.run(() => watchFiles(app));
// Browsers allow service workers only over HTTPS and on localhost; elsewhere the site simply needs the network.
else if ("serviceWorker" in navigator) navigator.serviceWorker.register("offline.js").catch(console.warn);
