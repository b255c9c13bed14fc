import { render } from "preact";
import { App } from "./app.js";
import { keepAcrossReloads } from "./state/keeping.js";
import { workspace } from "./state/workspace.js";
import "./styles/base.css";
import "./styles/analyse.css";
import "./styles/print.css";
import { warmUp } from "./workers/connect.js";

keepAcrossReloads(workspace);
render(<App />, document.body.appendChild(document.createElement("div")));
// The start screen needs no core. Any sign of a user fetches it, so that it is ready when a file arrives.
for (const sign of ["pointermove", "pointerdown", "keydown", "dragenter"])
  addEventListener(sign, warmUp, { once: true });
