import type { VNode } from "preact";
import { useTask } from "../engine/useTask";
import { Dialog, Form } from "../ui/Dialog";
import { TaskStatus } from "../ui/TaskStatus";
import { RecipeFields, requestOf, type RecipeProps } from "./Recipe";
import { stateOf, type SudokuState } from "./state";

interface Props extends RecipeProps {
  onMade: (state: SudokuState) => void;
  onClose: () => void;
}

export function NewDialog({ recipe, onChange, onMade, onClose }: Props): VNode {
  const task = useTask([recipe]);
  const make = (): void =>
    task.start("Setting a puzzle", async (engine) =>
      onMade(stateOf(await engine.newSudoku(requestOf(recipe)))),
    );
  return (
    <Dialog title="A new sudoku" onClose={onClose}>
      <Form action="Make it" onSubmit={make}>
        <RecipeFields recipe={recipe} onChange={onChange} />
      </Form>
      <TaskStatus task={task} />
    </Dialog>
  );
}
