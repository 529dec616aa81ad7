// The fields that say what new sudokus are to be like.

import type { Level, SudokuRecipe } from "engine";
import type { VNode } from "preact";
import { Checkbox, Select, type Choices } from "../ui/fields";
import { LEVELS, SeedField, seedOf } from "../ui/recipe";

/** The values of `--variant` and `--rules`. */
type Genre = Pick<SudokuRecipe, "variants" | "rules">;

const CLASSIC: Genre = { variants: [], rules: [] };

const GENRES: Choices<Genre> = [
  [CLASSIC, "Classic"],
  [{ variants: [], rules: ["killer"] }, "Killer"],
  [{ variants: [], rules: ["jigsaw"] }, "Jigsaw"],
  [{ variants: ["x"], rules: [] }, "Diagonals"],
  [{ variants: ["anti-knight"], rules: [] }, "Anti-knight"],
  [{ variants: [], rules: ["thermo"] }, "Thermometers"],
  [{ variants: [], rules: ["arrow"] }, "Arrows"],
  [{ variants: [], rules: ["kropki"] }, "Kropki dots"],
  [{ variants: [], rules: ["xv"] }, "X and V"],
  [{ variants: [], rules: ["whisper"] }, "German whispers"],
  [{ variants: [], rules: ["renban"] }, "Renban lines"],
  [{ variants: [], rules: ["sandwich"] }, "Sandwich"],
];

export const SIZES: Choices<number> = [4, 6, 8, 9, 10, 12, 16].map((it) => [it, `${it} × ${it}`]);

export interface Recipe {
  genre: Genre;
  size: number;
  level: Level;
  symmetrical: boolean;
  seed: string;
}

export const USUAL_RECIPE: Recipe = {
  genre: CLASSIC,
  size: 9,
  level: "medium",
  symmetrical: false,
  seed: "",
};

export function requestOf({ genre, seed, ...rest }: Recipe): SudokuRecipe {
  return { ...genre, ...rest, seed: seedOf(seed) };
}

export interface RecipeProps {
  recipe: Recipe;
  onChange: (recipe: Recipe) => void;
}

export function RecipeFields({ recipe, onChange }: RecipeProps): VNode {
  const set = (fields: Partial<Recipe>): void => onChange({ ...recipe, ...fields });
  return (
    <div class="fields">
      <Select
        label="Kind"
        value={recipe.genre}
        choices={GENRES}
        onChange={(genre) => set({ genre })}
      />
      <Select
        label="Level"
        value={recipe.level}
        choices={LEVELS}
        onChange={(level) => set({ level })}
      />
      <Select label="Size" value={recipe.size} choices={SIZES} onChange={(size) => set({ size })} />
      <SeedField value={recipe.seed} onChange={(seed) => set({ seed })} />
      <Checkbox
        label="With symmetry"
        value={recipe.symmetrical}
        onChange={(symmetrical) => set({ symmetrical })}
      />
    </div>
  );
}
