// What the tab of exact cover keeps.

import crews from "fixtures/crews.dlx";
import mutilated from "fixtures/mutilated.dlx";
import queens from "fixtures/queens8.dlx";
import roster from "fixtures/roster.csv";
import * as v from "valibot";
import type { Kind } from "../state/kind";
import type { Choices } from "../ui/fields";

const schema = v.object({
  text: v.string(),
  format: v.picklist(["auto", "dlx", "table"]),
  upToSymmetry: v.boolean(),
});

export type CoverState = v.InferOutput<typeof schema>;

export function stateOf(text: string): CoverState {
  return { text, format: "auto", upToSymmetry: false };
}

export const COVER: Kind<CoverState> = { name: "cover", schema, example: stateOf(roster) };

export const EXAMPLES: Choices<CoverState> = [
  [COVER.example, "A duty roster, from a spreadsheet"],
  [stateOf(queens), "Eight queens, in Knuth's format"],
  [stateOf(crews), "Crews, with bounds, colours and costs"],
  [stateOf(mutilated), "Dominoes that cannot cover a board"],
];
