// Which cells are selected, and what the keys and the keypad write in them.

import type { SudokuView } from "engine";
import { useRef, useState } from "preact/hooks";
import type { Store } from "../state/useStore";
import { placeAfter } from "../ui/useCursor";
import { isWithin } from "../ui/useWindowEvent";
import { erased, withEntry, withGiven, withMarkToggled, type SudokuState } from "./state";

/** In a grid with numbers up to 25, two keys within this time are one number. */
const ONE_NUMBER_MS = 800;

export interface Pen {
  /** There is at least one. The last is the cursor. */
  selection: number[];
  select: (cells: number[]) => void;
  isPencil: boolean;
  togglePencil: () => void;
  write: (digit: number) => void;
  erase: () => void;
  onKey: (event: KeyboardEvent) => void;
}

/** A key that may be the first of a number's two, and what there was before it. */
interface FirstKey {
  key: string;
  time: number;
  state: SudokuState;
  cells: number[];
}

/** The selection with `cell` as its cursor. */
export function extended(selection: number[], cell: number): number[] {
  return [...selection.filter((it) => it !== cell), cell];
}

/** So that Space and the arrow keys go to the grid, and not to the button that was just pressed. */
export function focusBoard(): void {
  document.querySelector<HTMLElement>('.cells [tabindex="0"]')?.focus();
}

export function usePen(store: Store<SudokuState>, view: SudokuView | undefined): Pen {
  const { state, change, amend } = store;
  const cellCount = state.source.givens.length;
  const [selected, setSelected] = useState<number[]>([]);
  const [isPencil, setPencil] = useState(false);
  const firstKey = useRef<FirstKey | null>(null);

  const inGrid = selected.filter((cell) => cell < cellCount);
  const firstOpen = Math.max(state.source.givens.indexOf(0), 0);
  const selection = inGrid.length > 0 ? inGrid : [state.isTyping ? 0 : firstOpen];
  const cursor = selection.at(-1) ?? 0;

  const select = (cells: number[]): void => {
    firstKey.current = null;
    setSelected(cells);
  };
  const moveBy = (cells: number): void =>
    setSelected([Math.min(Math.max(cursor + cells, 0), cellCount - 1)]);

  const written = (
    from: SudokuState,
    cells: number[],
    digit: number,
    asMark: boolean,
  ): SudokuState => {
    if (from.isTyping) return withGiven(from, cells, digit);
    if (asMark) return withMarkToggled(from, cells, digit);
    return withEntry(from, cells, digit, view?.peers ?? []);
  };
  const write = (digit: number, asMark = isPencil): void => {
    change((from) => written(from, selection, digit, asMark));
    if (state.isTyping) moveBy(1);
  };
  const erase = (): void =>
    change((from) => (from.isTyping ? withGiven(from, selection, 0) : erased(from, selection)));

  const digitOf = (symbol: string): number =>
    1 + (view?.symbols.findIndex((it) => it.toLowerCase() === symbol.toLowerCase()) ?? -1);

  /** Says whether the key is part of a symbol. */
  const type = (key: string, asMark: boolean, time: number): boolean => {
    const first = firstKey.current;
    const pair = first && time - first.time < ONE_NUMBER_MS ? digitOf(first.key + key) : 0;
    firstKey.current = null;
    if (first && pair) {
      const put = state === first.state ? change : amend;
      put(() => written(first.state, first.cells, pair, asMark));
      return true;
    }
    if (!digitOf(key)) return false;
    firstKey.current = { key, time, state, cells: selection };
    write(digitOf(key), asMark);
    return true;
  };

  const onArrow = (event: KeyboardEvent): void => {
    const size = Math.sqrt(cellCount);
    const next = placeAfter(event, { row: Math.floor(cursor / size), column: cursor % size });
    if (!next) return;
    const cell = ((next.row + size) % size) * size + ((next.column + size) % size);
    select(event.shiftKey ? extended(selection, cell) : [cell]);
    focusBoard();
  };

  /** Says whether the key is one that writes or erases. */
  const press = (event: KeyboardEvent): boolean => {
    // Shift makes a pencil mark, except on a keyboard that needs it for the digits themselves.
    const digitKey = /^Digit(\d)$/.exec(event.code)?.[1];
    const key = digitKey ?? event.key;
    const isShifted = event.shiftKey && event.key !== digitKey;
    const wasSymbol = type(key, isPencil !== isShifted, event.timeStamp);
    if (wasSymbol) return true;

    const isSpace = key === " " && !isWithin(event, "a, button, input, summary");
    const isBlank = isSpace || key === "0" || key === ".";
    if (state.isTyping && isBlank) {
      write(0);
    } else if (state.isTyping && key === "Backspace" && !state.source.givens[cursor]) {
      change((from) => withGiven(from, [cursor - 1], 0));
      moveBy(-1);
    } else if (isSpace) {
      setPencil(!isPencil);
    } else if (isBlank || key === "Backspace" || key === "Delete") {
      erase();
    } else {
      return false;
    }
    return true;
  };

  const onKey = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // Elsewhere the arrows scroll the page, or step through slides.
    if (isWithin(event, ".cells, .keypad, .actions")) onArrow(event);
    const isTaken = press(event);
    if (isTaken) event.preventDefault();
  };

  const togglePencil = (): void => setPencil(!isPencil);
  return { selection, select, isPencil, togglePencil, write, erase, onKey };
}
