// What the packing tab keeps: a board and pieces that were chosen on the page, or else a text.

import * as v from "valibot";
import type { Kind } from "../state/kind";

/** What a place of the board is, as in polly's pictures. */
export const FILL = "#";
export const OPTIONAL = "?";
export const HOLE = ".";

/** Larger boards are written as text. With more cells across, each is too small for a finger. */
export const LONGEST_SIDE = 20;
export const MOST_LAYERS = 6;

/** The built-in sets of squares and of cubes that are few enough to pick from by eye. */
export const SETS = [
  "pentominoes",
  "tetrominoes",
  "trominoes",
  "dominoes",
  "monominoes",
  "hexominoes",
  "soma",
  "tetracubes",
  "pentacubes",
] as const;
export type SetName = (typeof SETS)[number];

/** How many copies of each piece there are, as polly writes that, and in words. */
export const COPIES = [
  ["x1", "Once"],
  ["x0-1", "At most once"],
  ["x2", "Twice"],
  ["x3", "Three times"],
  ["x4", "Four times"],
  ["any", "Any number of times"],
] as const;

function upTo<T>(most: number, item: v.GenericSchema<T>): v.GenericSchema<T[]> {
  return v.pipe(v.array(item), v.minLength(1), v.maxLength(most));
}

/** Its layers, each a list of rows, each a character for each place. All are of one size. */
const board = v.pipe(
  upTo(
    MOST_LAYERS,
    upTo(LONGEST_SIDE, v.pipe(v.string(), v.regex(/^[#?.]+$/), v.maxLength(LONGEST_SIDE))),
  ),
  v.check(
    (layers) =>
      new Set(layers.map((rows) => rows.length)).size === 1 &&
      new Set(layers.flat().map((row) => row.length)).size === 1,
  ),
);

const pick = v.object({
  set: v.picklist(SETS),
  names: v.array(v.pipe(v.string(), v.regex(/^\w+$/))),
  copies: v.picklist(COPIES.map(([copies]) => copies)),
});

const schema = v.object({
  board,
  picks: v.array(pick),
  /** Whether flat pieces may be turned over. */
  flips: v.boolean(),
  /** If there is one, it is the puzzle, and those three are only kept for later. */
  text: v.nullable(v.string()),
  hasEveryImage: v.boolean(),
});

export type PackingState = v.InferOutput<typeof schema>;
export type Board = PackingState["board"];
export type Picked = v.InferOutput<typeof pick>;

export interface Sides {
  layers: number;
  rows: number;
  columns: number;
}

export function sidesOf(board: Board): Sides {
  const rows = board[0] ?? [];
  return { layers: board.length, rows: rows.length, columns: rows[0]?.length ?? 0 };
}

/** The places that it gains are to be filled. */
export function resized(board: Board, { layers, rows, columns }: Sides): Board {
  return Array.from({ length: layers }, (_, layer) =>
    Array.from({ length: rows }, (_, row) =>
      (board[layer]?.[row] ?? "").slice(0, columns).padEnd(columns, FILL),
    ),
  );
}

/** Places are numbered row by row, and layer after layer. */
export function placesOf(board: Board): string {
  return board.flat().join("");
}

export function painted(board: Board, place: number, mark: string): Board {
  const { rows, columns } = sidesOf(board);
  const paint = (line: string, number: number): string =>
    Array.from(line, (own, column) => (number * columns + column === place ? mark : own)).join("");
  return board.map((lines, layer) => lines.map((line, row) => paint(line, layer * rows + row)));
}

/** The puzzle as polly reads it. */
export function textOf({ board, picks, flips, text }: PackingState): string {
  if (text !== null) return text;
  const lines = picks
    .filter(({ names }) => names.length > 0)
    .map(({ set, names, copies }) => `pieces: ${set}:${names.join(",")} ${copies}`);
  if (!flips && board.length === 1) lines.push("flip: no");
  lines.push("board:", board.map((rows) => rows.join("\n")).join("\n--\n"));
  return lines.join("\n") + "\n";
}

/** A puzzle in which each of these pieces is used once. `names` has a letter for each. */
export function drawn(board: Board, sets: Partial<Record<SetName, string>>): PackingState {
  const picks = SETS.flatMap((set): Picked[] =>
    sets[set] ? [{ set, names: Array.from(sets[set]), copies: "x1" }] : [],
  );
  return { board, picks, flips: true, text: null, hasEveryImage: false };
}

export const PENTOMINOES = { pentominoes: "FILNPTUVWXYZ" };

export const PACKING: Kind<PackingState> = {
  name: "packing",
  schema,
  // Dana Scott's board.
  example: drawn(
    [
      [
        "########",
        "########",
        "########",
        "###..###",
        "###..###",
        "########",
        "########",
        "########",
      ],
    ],
    PENTOMINOES,
  ),
};
