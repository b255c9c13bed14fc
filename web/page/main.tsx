import { render } from "preact";
import { App } from "./app.js";
import { showSiteFile } from "./site-files.js";
import { keepAcrossReloads } from "./state/keeping.js";
import { isPlaying } from "./state/route.js";
import { workspace } from "./state/workspace.js";
import "./styles/base.css";
import "./styles/analyse.css";
import "./styles/print.css";
import { loadResultViews } from "./views/analyse.js";
import { rehearse } from "./workers/connect.js";

// The start screen needs no core and no charts. The first sign of a user fetches them, ahead of the file.
const waiting = new AbortController();
function getReady(): void {
  // A student's phone needs neither, and a whole class shares one network.
  if (isPlaying.value) return;
  waiting.abort();
  // Nobody is waiting yet. A failure is met again by whatever needs them.
  void Promise.allSettled([rehearse(), loadResultViews()]);
}

if (!showSiteFile()) {
  keepAcrossReloads(workspace);
  render(<App />, document.body.appendChild(document.createElement("div")));
  for (const sign of ["pointermove", "pointerdown", "keydown", "dragenter"])
    addEventListener(sign, getReady, { signal: waiting.signal });
}
