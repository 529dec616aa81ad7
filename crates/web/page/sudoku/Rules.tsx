import type { SudokuView } from "engine";
import type { VNode } from "preact";
import { Drawing } from "../ui/Drawing";
import { Trouble } from "../ui/TaskStatus";

export function Rules({ view }: { view: SudokuView }): VNode {
  return (
    <div class="rules">
      <h3>Rules</h3>
      <ul>
        {view.rules.map(({ sentence, sample }) => (
          <li key={sentence}>
            {sample && <Drawing svg={sample} />}
            <span>{sentence}</span>
          </li>
        ))}
      </ul>
      {view.warnings.map((warning) => (
        <Trouble key={warning} message={warning} />
      ))}
    </div>
  );
}

export function HowToPlay(): VNode {
  return (
    <details>
      <summary>How to play</summary>
      <ul>
        <li>
          Choose a cell by touch, mouse or arrow keys. Drag, or hold Shift, to choose several.
        </li>
        <li>Type a digit to enter it. Hold Shift for a pencil mark, or press Space to switch.</li>
        <li>Backspace erases. Ctrl+Z undoes, and Ctrl+Y redoes.</li>
        <li>A hint uses your pencil marks once every empty cell has some.</li>
        <li>In a hint, r2c5 is the cell in row 2 and column 5. Boxes count from the top left.</li>
      </ul>
    </details>
  );
}
