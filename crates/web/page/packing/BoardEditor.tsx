// A board to draw on, by pointer or by key.

import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Store } from "../state/useStore";
import { Checkbox, numbers, Select } from "../ui/fields";
import { cellOf, placeAfter, useCursor } from "../ui/useCursor";
import {
  FILL,
  HOLE,
  LONGEST_SIDE,
  MOST_LAYERS,
  OPTIONAL,
  painted,
  placesOf,
  resized,
  sidesOf,
  type Board,
  type PackingState,
  type Sides,
} from "./state";

const LOOKS: Record<string, { name: string; words: string }> = {
  [FILL]: { name: "fill", words: "to be filled" },
  [OPTIONAL]: { name: "optional", words: "may stay empty" },
  [HOLE]: { name: "hole", words: "no cell" },
};

export function BoardEditor({ store }: { store: Store<PackingState> }): VNode {
  const { state, change, amend } = store;
  const { board } = state;
  const sides = sidesOf(board);
  const { layers, rows, columns } = sides;
  const places = placesOf(board);
  const [drawsOptional, setDrawsOptional] = useState(false);
  const [chosen, choose] = useState(0);
  const cursor = chosen < places.length ? chosen : 0;
  const grid = useCursor<HTMLDivElement>(cursor);
  /** What the pointer is drawing, for as long as it is down. */
  const stroke = useRef<string | null>(null);

  /** A run of resizings starts from one board, so that going too small loses nothing. */
  const resizing = useRef<{ original: Board; result: Board } | null>(null);

  const paint = (place: number, mark: string) => (it: PackingState) => ({
    ...it,
    board: painted(it.board, place, mark),
  });
  const toggle = (place: number): string => {
    const brush = drawsOptional ? OPTIONAL : FILL;
    const mark = places[place] === brush ? HOLE : brush;
    change(paint(place, mark));
    choose(place);
    return mark;
  };
  const onPointerDown = (event: PointerEvent): void => {
    const place = cellOf(event.target);
    if (place !== undefined && event.button === 0) stroke.current = toggle(place);
  };
  const onPointerMove = (event: PointerEvent): void => {
    if (event.buttons === 0) stroke.current = null;
    // A finger's events all go to the cell that it first touched.
    const place = cellOf(document.elementFromPoint(event.clientX, event.clientY));
    if (stroke.current && place !== undefined && places[place] !== stroke.current) {
      amend(paint(place, stroke.current));
    }
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    // The rows of each layer follow those of the one before.
    const next = placeAfter(event, { row: Math.floor(cursor / columns), column: cursor % columns });
    if (
      next &&
      next.row >= 0 &&
      next.row < layers * rows &&
      next.column >= 0 &&
      next.column < columns
    ) {
      choose(next.row * columns + next.column);
    }
    if (event.key === " " || event.key === "Enter") {
      event.preventDefault();
      toggle(cursor);
    }
  };
  const resize = (side: Partial<Sides>): void => {
    const original = resizing.current?.result === board ? resizing.current.original : board;
    const result = resized(original, { ...sides, ...side });
    resizing.current = { original, result };
    change((it) => ({ ...it, board: result }));
  };

  const placeOf = (layer: number, row: number, column: number): VNode => {
    const place = (layer * rows + row) * columns + column;
    const look = LOOKS[places.charAt(place)];
    const name = `${layers > 1 ? `Layer ${layer + 1}, row` : "Row"} ${row + 1}, column ${column + 1}`;
    return (
      <div
        key={column}
        role="gridcell"
        data-cell={place}
        class={look?.name}
        tabIndex={place === cursor ? 0 : -1}
        aria-label={`${name}, ${look?.words}`}
      />
    );
  };
  return (
    <div class="stack">
      <div class="row apart">
        <h3>Board</h3>
        <div class="row sides">
          <Select
            label="Rows"
            value={rows}
            choices={numbers(1, LONGEST_SIDE)}
            onChange={(rows) => resize({ rows })}
          />
          <Select
            label="Columns"
            value={columns}
            choices={numbers(1, LONGEST_SIDE)}
            onChange={(columns) => resize({ columns })}
          />
          <Select
            label="Layers"
            value={layers}
            choices={numbers(1, MOST_LAYERS)}
            onChange={(layers) => resize({ layers })}
          />
        </div>
      </div>
      <div
        ref={grid}
        class="layers"
        style={{ "--columns": columns }}
        role="grid"
        aria-label="Board"
        onPointerDown={onPointerDown}
        onPointerMove={onPointerMove}
        onPointerLeave={() => (stroke.current = null)}
        onKeyDown={onKeyDown}
      >
        {board.map((lines, layer) => (
          <div
            key={layer}
            class="layer"
            role="rowgroup"
            data-name={layers > 1 ? `Layer ${layer + 1}` : undefined}
          >
            {lines.map((line, row) => (
              <div key={row} role="row">
                {Array.from(line, (_, column) => placeOf(layer, row, column))}
              </div>
            ))}
          </div>
        ))}
      </div>
      <p class="faint">Press a square, or drag, to take cells out or put them back.</p>
      <Checkbox
        label="Draw cells that may stay empty"
        value={drawsOptional}
        onChange={setDrawsOptional}
      />
    </div>
  );
}
