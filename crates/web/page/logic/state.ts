// What the tab of logic grids keeps.

import type { Clue, LogicPuzzle } from "engine";
import allotments from "fixtures/allotments.txt";
import * as v from "valibot";
import type { Kind } from "../state/kind";

/** What a square holds, as in crates/web/src/grid/marks.rs. */
export const BLANK = ".";
export const TICK = "o";
export const CROSS = "x";
export type Mark = typeof BLANK | typeof TICK | typeof CROSS;

const schema = v.object({
  text: v.string(),
  /** A character for each square of the staircase, line by line. It is empty for a blank grid. */
  marks: v.pipe(v.string(), v.regex(/^[.ox]*$/)),
  /** The symbols that those marks are for. Marks outlast a change to the clues, but not to these. */
  symbols: v.array(v.array(v.string())),
  /** The clues that the player has struck out, as formal clues, since an edit may renumber them. */
  struck: v.array(v.string()),
});

export type LogicState = v.InferOutput<typeof schema>;

export function stateOf(text: string): LogicState {
  return { text, marks: "", symbols: [], struck: [] };
}

export const LOGIC: Kind<LogicState> = {
  name: "logic",
  schema,
  example: stateOf(allotments),
  withoutProgress: ({ text }) => stateOf(text),
};

function symbolsOf(puzzle: LogicPuzzle): string[][] {
  return puzzle.categories.map(({ symbols }) => symbols);
}

/** The player's marks, or a blank grid if those are for another. */
export function marksOf({ marks, symbols }: LogicState, puzzle: LogicPuzzle): string {
  const squares = puzzle.staircase?.squares ?? 0;
  const areItsOwn = JSON.stringify(symbols) === JSON.stringify(symbolsOf(puzzle));
  return areItsOwn && marks.length === squares ? marks : BLANK.repeat(squares);
}

export function withMarks(state: LogicState, puzzle: LogicPuzzle, marks: string): LogicState {
  return { ...state, marks, symbols: symbolsOf(puzzle) };
}

export function withMark(
  state: LogicState,
  puzzle: LogicPuzzle,
  square: number,
  mark: Mark,
): LogicState {
  const marks = marksOf(state, puzzle);
  if (marks[square] === mark) return state;
  return withMarks(state, puzzle, marks.slice(0, square) + mark + marks.slice(square + 1));
}

export function withClueToggled(state: LogicState, { formal }: Clue): LogicState {
  const others = state.struck.filter((it) => it !== formal);
  return { ...state, struck: others.length < state.struck.length ? others : [...others, formal] };
}
