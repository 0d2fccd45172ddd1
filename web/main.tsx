import "./styles/theme.css";
import "./styles/shell.css";
import "./styles/components.css";
import "./styles/controls.css";
import { render } from "preact";
import { App } from "./shell/app";
import { startEngine } from "./worker/client";

startEngine();
document.getElementById("before-start")?.remove();
render(<App />, document.getElementById("app") ?? document.body);
