import { render } from "preact";

render(<h1>Dice Night</h1>, document.body);
