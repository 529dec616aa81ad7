import type { VNode } from "preact";
import type { Store } from "../state/useStore";
import { Button } from "../ui/Button";
import type { SudokuState } from "./state";
import type { Pen } from "./usePen";

/** More keys in a line would be too narrow for a finger. */
const MOST_IN_LINE = 9;

interface Props {
  store: Store<SudokuState>;
  symbols: string[];
  pen: Pen;
  onFillMarks: () => void;
}

export function Keypad({ store, symbols, pen, onFillMarks }: Props): VNode {
  const { isTyping } = store.state;
  const perLine = Math.ceil(symbols.length / Math.ceil(symbols.length / MOST_IN_LINE));
  return (
    // A click leaves the focus in the grid, so that the arrow keys still work.
    <div class="keypad" onMouseDown={(event) => event.preventDefault()}>
      <div
        class={`digits ${pen.isPencil && !isTyping ? "pencil" : ""}`}
        style={{ "--per-line": perLine }}
        role="group"
        aria-label="Digits"
      >
        {symbols.map((symbol, index) => (
          <Button key={symbol} onClick={() => pen.write(index + 1)}>
            {symbol}
          </Button>
        ))}
      </div>
      <div class="tools">
        {isTyping ? (
          <Button look="quiet" icon="forward" onClick={() => pen.write(0)}>
            Blank
          </Button>
        ) : (
          <>
            <Button
              look="quiet"
              icon="pencil"
              aria-pressed={pen.isPencil}
              onClick={pen.togglePencil}
            >
              Pencil
            </Button>
            <Button look="quiet" icon="marks" onClick={onFillMarks}>
              Fill marks
            </Button>
          </>
        )}
        <Button look="quiet" icon="erase" onClick={pen.erase}>
          Erase
        </Button>
        <Button look="quiet" icon="undo" onClick={store.undo}>
          Undo
        </Button>
        <Button look="quiet" icon="redo" onClick={store.redo}>
          Redo
        </Button>
      </div>
    </div>
  );
}
