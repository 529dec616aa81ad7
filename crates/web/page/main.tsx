import { render } from "preact";
import { App } from "./App";
import { keepFocus } from "./ui/keepFocus";

keepFocus();
render(<App />, document.body);
