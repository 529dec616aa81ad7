// What the recipes for new sudokus and new logic puzzles have in common.

import type { Level } from "engine";
import type { VNode } from "preact";
import { TextField, type Choices } from "./fields";

export const LEVELS: Choices<Level> = [
  ["easy", "Easy"],
  ["medium", "Medium"],
  ["hard", "Hard"],
  ["expert", "Expert"],
];

const SEEDS = { min: 0, max: 2 ** 32 - 1 };

/** The seed that was typed, or else a random one. */
export function seedOf(typed: string): number {
  return typed === "" ? Math.floor(Math.random() * SEEDS.max) : Number(typed);
}

export function SeedField(props: { value: string; onChange: (seed: string) => void }): VNode {
  return <TextField label="Seed" placeholder="Random" range={SEEDS} {...props} />;
}
