// Starts the page.
import "./styles/theme.css";
import "./styles/base.css";
import "./styles/menu.css";
import "./styles/level.css";
import "./styles/board.css";
import "./styles/schedule.css";
import "./styles/manual.css";
import "./styles/editor.css";
import "./styles/map.css";
import "./styles/ctf.css";
import { render } from "preact";
import { App, AppContext } from "./app/app";
import { Shell } from "./app/shell";
import { restoreTheme } from "./app/theme";
import { watchFiles } from "./app/watch";

const app = new App();
restoreTheme();
render(
  <AppContext.Provider value={app}>
    <Shell />
  </AppContext.Provider>,
  document.getElementById("app") ?? document.body,
);

if (!STATIC_SITE) app.attempt(() => watchFiles(app));
// Browsers allow service workers only over HTTPS and on localhost; elsewhere the site simply needs the network.
else if ("serviceWorker" in navigator) navigator.serviceWorker.register("offline.js").catch(console.warn);
