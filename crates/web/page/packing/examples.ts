import honeycomb from "fixtures/honeycomb.pol";
import type { Choices } from "../ui/fields";
import { drawn, PACKING, painted, PENTOMINOES, HOLE, resized, type PackingState } from "./state";

const CALENDAR = ["######.", "###.##.", "#####.#", "#######", "#######", "#######", "###...."];
const CHESSBOARD = resized([], { layers: 1, rows: 8, columns: 8 });

export const EXAMPLES: Choices<PackingState> = [
  [PACKING.example, "Pentominoes round a hole"],
  [drawn(resized([], { layers: 1, rows: 6, columns: 10 }), PENTOMINOES), "Pentominoes in 6 × 10"],
  [drawn([CALENDAR], { pentominoes: "LNPUVYZ", hexominoes: "Q" }), "A calendar puzzle"],
  [drawn(resized([], { layers: 3, rows: 3, columns: 3 }), { soma: "ABLPTVZ" }), "The Soma cube"],
  [
    {
      ...drawn(painted(painted(CHESSBOARD, 0, HOLE), 63, HOLE), {}),
      picks: [{ set: "dominoes", names: ["I"], copies: "any" }],
    },
    "A chessboard without two corners",
  ],
  [{ ...PACKING.example, text: honeycomb }, "Hexagons, written as text"],
];
