// New logic puzzles: one to play, or a booklet.

import type { Booklet, BookletOptions, Level, LogicRecipe } from "engine";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Engine } from "../engine/workers";
import { numbers, Radios, Select, TextField, type Choices } from "../ui/fields";
import { NewDialog } from "../ui/NewDialog";
import { BOOKLET_SIZES, PrintDialog } from "../ui/PrintDialog";
import { LEVELS, SeedField, seedOf } from "../ui/recipe";

export interface Recipe {
  categories: number;
  positions: number;
  level: Level;
  seed: string;
}

export const USUAL_RECIPE: Recipe = { categories: 4, positions: 4, level: "medium", seed: "" };

/** A larger grid does not fit on a page. */
const SIDES = numbers(3, 7);

const ARE_NEW: Choices<boolean> = [
  [false, "This one"],
  [true, "New ones"],
];

interface Props {
  recipe: Recipe;
  onChange: (recipe: Recipe) => void;
  onClose: () => void;
}

function requestOf(recipe: Recipe): LogicRecipe {
  return { ...recipe, seed: seedOf(recipe.seed) };
}

function RecipeFields({ recipe, onChange }: Props): VNode {
  const set = (fields: Partial<Recipe>): void => onChange({ ...recipe, ...fields });
  return (
    <div class="fields">
      <Select
        label="Lists"
        value={recipe.categories}
        choices={SIDES}
        onChange={(categories) => set({ categories })}
      />
      <Select
        label="Things in each"
        value={recipe.positions}
        choices={SIDES}
        onChange={(positions) => set({ positions })}
      />
      <Select
        label="Level"
        value={recipe.level}
        choices={LEVELS}
        onChange={(level) => set({ level })}
      />
      <SeedField value={recipe.seed} onChange={(seed) => set({ seed })} />
    </div>
  );
}

export function LogicNew(props: Props & { onMade: (text: string) => void }): VNode {
  const { recipe, onMade, onClose } = props;
  const make = async (engine: Engine): Promise<void> =>
    onMade(await engine.newLogic(requestOf(recipe)));
  return (
    <NewDialog title="A new logic puzzle" recipe={recipe} make={make} onClose={onClose}>
      <RecipeFields {...props} />
    </NewDialog>
  );
}

export function LogicPrint(props: Props & { text: string }): VNode {
  const [areNew, setAreNew] = useState(false);
  const [count, setCount] = useState("4");
  const make = (engine: Engine, options: BookletOptions): Promise<Booklet> =>
    areNew
      ? engine.printNewLogic(requestOf(props.recipe), Number(count), options)
      : engine.printLogic(props.text, options);
  return (
    <PrintDialog make={make} onClose={props.onClose}>
      <Radios label="Puzzles" value={areNew} choices={ARE_NEW} onChange={setAreNew} />
      {areNew && (
        <>
          <TextField label="How many" value={count} range={BOOKLET_SIZES} onChange={setCount} />
          <RecipeFields {...props} />
        </>
      )}
    </PrintDialog>
  );
}
