// The grid: the library's drawing, under cells that take the pointer, the focus and a screen reader.

import type { SudokuView } from "engine";
import type { VNode } from "preact";
import { Drawing } from "../ui/Drawing";
import { cellOf, useCursor } from "../ui/useCursor";
import { digitsIn, type SudokuState } from "./state";
import { extended, type Pen } from "./usePen";

interface Props {
  state: SudokuState;
  view: SudokuView;
  pen: Pen;
  /** A step's picture, in place of the player's grid. */
  picture: string | undefined;
  /** The cells that a check found to be wrong. */
  wrong: number[];
  /** The cells at fault in a puzzle that has no solution or several. */
  suspects: number[];
}

export function Board({ state, view, pen, picture, wrong, suspects }: Props): VNode {
  const { selection, select } = pen;
  const size = view.symbols.length;
  const cursor = selection.at(-1) ?? 0;
  const grid = useCursor<HTMLDivElement>(cursor);
  const digitIn = (cell: number): number =>
    state.source.givens[cell] || (state.notes.entries[cell] ?? 0);

  const onPointerDown = (event: PointerEvent): void => {
    const cell = cellOf(event.target);
    const adds = event.shiftKey || event.ctrlKey || event.metaKey;
    if (cell !== undefined) select(adds ? extended(selection, cell) : [cell]);
  };
  const onPointerOver = (event: PointerEvent): void => {
    const cell = cellOf(event.target);
    // A finger that moves is scrolling the page.
    const isDragging = event.buttons === 1 && event.pointerType === "mouse";
    if (isDragging && cell !== undefined && cell !== cursor) select(extended(selection, cell));
  };

  const classOf = (cell: number): string => {
    const isAlone = selection.length === 1;
    const classes = [
      isAlone && view.peers[cursor]?.includes(cell) && "peer",
      isAlone && digitIn(cell) > 0 && digitIn(cell) === digitIn(cursor) && "same",
      view.repeats.includes(cell) && "repeat",
      wrong.includes(cell) && "wrong",
      suspects.includes(cell) && "marked",
    ];
    return classes.filter(Boolean).join(" ");
  };
  const labelOf = (cell: number): string => {
    const symbol = view.symbols[digitIn(cell) - 1];
    const marks = digitsIn(state.notes.marks[cell] ?? 0, size).map((it) => view.symbols[it - 1]);
    const blank = marks.length > 0 ? `pencil marks ${marks.join(" ")}` : "blank";
    const parts = [
      `Row ${Math.floor(cell / size) + 1}, column ${(cell % size) + 1}`,
      state.source.givens[cell] ? `given ${symbol}` : (symbol ?? blank),
      view.repeats.includes(cell) && "repeated",
      wrong.includes(cell) && "wrong",
      suspects.includes(cell) && "marked",
    ];
    return parts.filter(Boolean).join(", ");
  };

  const lines = view.symbols.map((_, index) => index);
  const style = { "--left": view.left, "--top": view.top, "--side": view.side, "--size": size };
  return (
    <div class="board" style={style}>
      <Drawing svg={picture ?? view.picture} />
      <div
        ref={grid}
        class={`cells ${picture ? "over-step" : ""}`}
        role="grid"
        aria-label="Sudoku"
        aria-multiselectable
        onPointerDown={onPointerDown}
        onPointerOver={onPointerOver}
      >
        {lines.map((row) => (
          <div key={row} role="row">
            {lines
              .map((column) => row * size + column)
              .map((cell) => (
                <div
                  key={cell}
                  role="gridcell"
                  data-cell={cell}
                  class={classOf(cell)}
                  tabIndex={cell === cursor ? 0 : -1}
                  aria-selected={selection.includes(cell)}
                  aria-label={labelOf(cell)}
                />
              ))}
          </div>
        ))}
      </div>
    </div>
  );
}
