import { render } from "preact";
import { App } from "./app.js";
import { showSiteFile } from "./site-files.js";
import { keepAcrossReloads } from "./state/keeping.js";
import { hash, isLearning, isPlaying, isResultHash } from "./state/route.js";
import { workspace } from "./state/workspace.js";
import "./styles/base.css";
import "./styles/analyse.css";
import "./styles/print.css";
import { loadResultViews } from "./views/analyse.js";
import { coreModule, rehearse } from "./workers/connect.js";

/** Nobody is waiting yet. A failure is met again by whatever needs the part. */
const fetchAhead = (...parts: Promise<unknown>[]) => void Promise.allSettled(parts);

const waiting = new AbortController();

/** The start screen needs no core and no charts. The first sign of a user fetches them, ahead of the file. */
function getReady(): void {
  // A student's phone needs neither, and a whole class shares one network.
  if (isPlaying.value) return;
  if (isLearning.value || isResultHash(hash.value) || workspace.isInUse.value) {
    fetchAhead(coreModule());
    return;
  }
  waiting.abort();
  fetchAhead(
    rehearse(),
    loadResultViews().then(({ ReadingTable }) => ReadingTable.fetchAhead()),
  );
}

if (!showSiteFile()) {
  if (isResultHash(hash.value)) fetchAhead(coreModule(), loadResultViews());
  keepAcrossReloads(workspace);
  render(<App />, document.body.appendChild(document.createElement("div")));
  for (const sign of ["pointerdown", "keydown", "dragenter"])
    addEventListener(sign, getReady, { signal: waiting.signal });
  // A browser also reports a pointer that merely rests where the page appears.
  addEventListener("pointermove", ({ movementX, movementY }) => (movementX || movementY) && getReady(), {
    signal: waiting.signal,
  });
}
