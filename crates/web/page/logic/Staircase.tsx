// The grid of ticks and crosses, as a table.

import type { Category, LogicPicture, LogicPuzzle, Staircase as Layout } from "engine";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { cellOf, placeAfter, useCursor } from "../ui/useCursor";
import { Square } from "./Square";
import { BLANK, CROSS, TICK, type Mark } from "./state";

const AFTER_CLICK: Record<string, Mark> = { [BLANK]: CROSS, [CROSS]: TICK, [TICK]: BLANK };
const KEYS: Record<string, Mark> = { x: CROSS, o: TICK, v: TICK, backspace: BLANK, delete: BLANK };

interface Props {
  puzzle: LogicPuzzle;
  layout: Layout;
  /** The player's own. */
  marks: string;
  /** A step's, which is shown in place of those. */
  picture: LogicPicture | undefined;
  /** The squares that a tick beside them rules out. */
  ruledOut: number[];
  /** There is none while the marks are those of a proof, and not the player's. */
  onMark: ((square: number, mark: Mark) => void) | undefined;
}

/** One line of squares. */
interface Line {
  category: Category;
  /** That of its symbol in the category. */
  index: number;
  firstSquare: number;
  length: number;
}

function linesOf(down: Category[], columns: number): Line[] {
  const lines: Line[] = [];
  let firstSquare = 0;
  for (const [stair, category] of down.entries()) {
    const length = columns - stair * category.symbols.length;
    for (const index of category.symbols.keys()) {
      lines.push({ category, index, firstSquare, length });
      firstSquare += length;
    }
  }
  return lines;
}

/** Scrolls a large grid to a square. Its own `scrollIntoView` could take the step's words out of sight. */
function centre(table: HTMLElement | null, square: number | undefined): void {
  const cell = table?.querySelector<HTMLElement>(`[data-cell="${square}"]`);
  const frame = table?.parentElement;
  if (!cell || !frame) return;
  const inner = cell.getBoundingClientRect();
  const outer = frame.getBoundingClientRect();
  frame.scrollBy(inner.x - outer.x - outer.width / 2, inner.y - outer.y - outer.height / 2);
  // On a phone a step's grid is kept so short that its words fit below it.
  const isShort = outer.height < innerHeight * 0.6;
  if (isShort && outer.top < 0) frame.scrollIntoView();
}

export function Staircase({ puzzle, layout, marks, picture, ruledOut, onMark }: Props): VNode {
  const shown = picture?.marks ?? marks;
  const lit = picture?.lit ?? [];
  const lights = new Map(lit.map((it) => [it.square, it]));
  const categories = (numbers: number[]): Category[] =>
    numbers.flatMap((number) => puzzle.categories[number] ?? []);
  const across = categories(layout.across);
  const tops = across.flatMap(({ symbols }) => symbols);
  const width = tops.length / across.length;
  const lines = linesOf(categories(layout.down), tops.length);
  const hasNames = puzzle.categories.some(({ name }) => name);

  const [chosen, choose] = useState(0);
  const cursor = chosen < layout.squares ? chosen : 0;
  const cursorRow = lines.findLastIndex(({ firstSquare }) => firstSquare <= cursor);
  const cursorColumn = cursor - (lines[cursorRow]?.firstSquare ?? 0);
  const grid = useCursor<HTMLTableElement>(cursor);

  const litSquare = lit.find(({ role }) => role === "new" || role === "wrong")?.square;
  useEffect(() => centre(grid.current, litSquare), [grid, litSquare]);

  const afterClick = (square: number): Mark => {
    const light = lights.get(square);
    // A press on a square that a hint fills is to copy that mark.
    if (light?.role === "new" && !light.supposed) return shown[square] === TICK ? TICK : CROSS;
    return AFTER_CLICK[marks[square] ?? BLANK] ?? BLANK;
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const next = placeAfter(event, { row: cursorRow, column: cursorColumn });
    const line = next && lines[next.row];
    if (line && next.column >= 0 && next.column < line.length) {
      choose(line.firstSquare + next.column);
    }
    const isClick = event.key === " " || event.key === "Enter";
    const mark = isClick ? afterClick(cursor) : KEYS[event.key.toLowerCase()];
    if (!mark || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    onMark?.(cursor, mark);
  };
  const onPress = (event: MouseEvent, markFor: (square: number) => Mark): void => {
    const square = cellOf(event.target);
    if (square === undefined) return;
    event.preventDefault();
    choose(square);
    onMark?.(square, markFor(square));
  };

  const implied = new Set(picture ? [] : ruledOut);
  const squareOf = ({ category, index, firstSquare, length }: Line, column: number): VNode => {
    const square = firstSquare + column;
    return (
      <Square
        key={square}
        square={square}
        pair={`${category.symbols[index]} and ${tops[column]}`}
        mark={shown[square] ?? BLANK}
        isRuledOut={implied.has(square)}
        light={lights.get(square)}
        isCursor={square === cursor}
        edges={[
          column % width === 0 && "starts-block",
          index === width - 1 && column >= length - width && "ends-stair",
        ]}
      />
    );
  };

  return (
    <div class={`staircase ${picture ? "shows-step" : ""}`} style={{ "--columns": tops.length }}>
      <table
        ref={grid}
        role="grid"
        aria-label="Ticks and crosses"
        aria-readonly={!onMark}
        onKeyDown={onKeyDown}
        onClick={(event) => onPress(event, afterClick)}
        onContextMenu={(event) => onPress(event, (it) => (marks[it] === TICK ? BLANK : TICK))}
      >
        <thead>
          {hasNames && (
            <tr>
              <td colSpan={2} rowSpan={2} class="corner" />
              {across.map(({ name }, index) => (
                <th key={index} colSpan={width} scope="colgroup" class="name">
                  <bdi>{name}</bdi>
                </th>
              ))}
            </tr>
          )}
          <tr>
            {!hasNames && <td class="corner" />}
            {tops.map((symbol, column) => (
              <th
                key={column}
                scope="col"
                title={symbol}
                class={`top ${column % width === 0 ? "starts-block" : ""} ${column === cursorColumn ? "at-cursor" : ""}`}
              >
                <bdi>{symbol}</bdi>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lines.map((line, row) => (
            <tr key={row} class={line.index === 0 ? "starts-block" : ""}>
              {hasNames && line.index === 0 && (
                <th rowSpan={width} scope="rowgroup" class="name upright">
                  <bdi style={{ "--squares": width }}>{line.category.name}</bdi>
                </th>
              )}
              <th
                scope="row"
                title={line.category.symbols[line.index]}
                class={`left ${row === cursorRow ? "at-cursor" : ""}`}
              >
                <bdi>{line.category.symbols[line.index]}</bdi>
              </th>
              {tops.slice(0, line.length).map((_, column) => squareOf(line, column))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
