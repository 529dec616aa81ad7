// What the sudoku tab keeps, and how a player's moves change it.

import type { Game, Notes } from "engine";
import * as v from "valibot";
import type { Kind } from "../state/kind";

const LARGEST_SIZE = 25;

function perCell(most: number): v.GenericSchema<number[]> {
  const item = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
  return v.pipe(v.array(item), v.maxLength(LARGEST_SIZE ** 2));
}

const schema = v.pipe(
  v.object({
    source: v.object({
      text: v.string(),
      givens: perCell(LARGEST_SIZE),
      hasSettersMarks: v.boolean(),
    }),
    notes: v.object({ entries: perCell(LARGEST_SIZE), marks: perCell(2 ** LARGEST_SIZE - 1) }),
    /** Whether the keys change the givens, as they do while a puzzle is typed in. */
    isTyping: v.boolean(),
  }),
  v.check(({ source, notes }) =>
    [notes.entries, notes.marks].every((list) => list.length === source.givens.length),
  ),
);

export type SudokuState = v.InferOutput<typeof schema>;

function blankNotes(givens: number[]): Notes {
  return { entries: givens.map(() => 0), marks: givens.map(() => 0) };
}

/** A classic puzzle on one line, with a dot for each blank. */
function classic(text: string, givens: number[]): SudokuState {
  const source = { text, givens, hasSettersMarks: false };
  return { source, notes: blankNotes(givens), isTyping: false };
}

/** From `suds generate --seed 11 --level hard --symmetry rotational`. */
const EXAMPLE = "59..8........4......1...96..4.6.....9.71.42.6.....3.7..73...1......7........1..58";

export const SUDOKU: Kind<SudokuState> = {
  name: "sudoku",
  schema,
  example: classic(
    EXAMPLE,
    Array.from(EXAMPLE, (symbol) => Number(symbol) || 0),
  ),
  withoutProgress: restarted,
};

export function stateOf(game: Game): SudokuState {
  return { ...game, isTyping: false };
}

/** An empty grid to type a puzzle into. */
export function emptyGrid(size: number): SudokuState {
  const givens = new Array<number>(size * size).fill(0);
  return { ...classic(".".repeat(givens.length), givens), isTyping: true };
}

/** The `edited` puzzle with the notes that the player had, unless it is of another size. */
export function withNotesOf({ notes }: SudokuState, edited: SudokuState): SudokuState {
  const { givens } = edited.source;
  if (givens.length !== notes.entries.length) return edited;
  const entries = notes.entries.map((entry, cell) => (givens[cell] ? 0 : entry));
  return { ...edited, notes: { ...notes, entries } };
}

export function restarted(state: SudokuState): SudokuState {
  return { ...state, notes: blankNotes(state.source.givens) };
}

/** The bit that stands for a digit among a cell's pencil marks. */
function bitOf(digit: number): number {
  return 1 << (digit - 1);
}

export function digitsIn(marks: number, size: number): number[] {
  const digits = Array.from({ length: size }, (_, index) => index + 1);
  return digits.filter((digit) => marks & bitOf(digit));
}

function changed(list: number[], cells: number[], change: (item: number) => number): number[] {
  const chosen = new Set(cells);
  return list.map((item, cell) => (chosen.has(cell) ? change(item) : item));
}

/** A digit of 0 takes a given out. */
export function withGiven(state: SudokuState, cells: number[], digit: number): SudokuState {
  const givens = changed(state.source.givens, cells, () => digit);
  const entries = changed(state.notes.entries, cells, () => 0);
  return { ...state, source: { ...state.source, givens }, notes: { ...state.notes, entries } };
}

/** The digit also leaves the pencil marks of the `peers` of those cells. */
export function withEntry(
  state: SudokuState,
  cells: number[],
  digit: number,
  peers: number[][],
): SudokuState {
  const { source, notes } = state;
  const free = cells.filter((cell) => !source.givens[cell] && notes.entries[cell] !== digit);
  if (free.length === 0) return state;
  const entries = changed(notes.entries, free, () => digit);
  const seen = free.flatMap((cell) => peers[cell] ?? []);
  const marks = changed(notes.marks, seen, (marks) => marks & ~bitOf(digit));
  return { ...state, notes: { entries, marks } };
}

/** Pencils the digit into each open one of the cells, or takes it out if all have it. */
export function withMarkToggled(state: SudokuState, cells: number[], digit: number): SudokuState {
  const { source, notes } = state;
  const open = cells.filter((cell) => !source.givens[cell] && !notes.entries[cell]);
  if (open.length === 0) return state;
  const bit = bitOf(digit);
  const allHaveIt = open.every((cell) => (notes.marks[cell] ?? 0) & bit);
  const marks = changed(notes.marks, open, (marks) => (allHaveIt ? marks & ~bit : marks | bit));
  return { ...state, notes: { ...notes, marks } };
}

/** Takes out the cells' entries, or their pencil marks if they have no entries. */
export function erased(state: SudokuState, cells: number[]): SudokuState {
  const { notes } = state;
  const list = cells.some((cell) => notes.entries[cell]) ? "entries" : "marks";
  if (!cells.some((cell) => notes[list][cell])) return state;
  return { ...state, notes: { ...notes, [list]: changed(notes[list], cells, () => 0) } };
}
