import { render } from "preact";
import { App } from "./app.js";
import "./styles/base.css";
import "./styles/analyse.css";
import "./styles/print.css";
import { warmUp } from "./workers/connect.js";

render(<App />, document.body.appendChild(document.createElement("div")));
warmUp();
