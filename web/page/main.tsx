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
warmUp();
