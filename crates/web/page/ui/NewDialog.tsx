// Sets a new puzzle of any kind.

import type { ComponentChildren, VNode } from "preact";
import { useTask } from "../engine/useTask";
import type { Engine } from "../engine/workers";
import { Dialog, Form } from "./Dialog";
import { TaskStatus } from "./TaskStatus";

interface Props {
  title: string;
  /** A change to this ends any work on the last. */
  recipe: unknown;
  make: (engine: Engine) => Promise<void>;
  onClose: () => void;
  /** The recipe's fields. */
  children: ComponentChildren;
}

export function NewDialog({ title, recipe, make, onClose, children }: Props): VNode {
  const task = useTask([recipe]);
  return (
    <Dialog title={title} onClose={onClose}>
      <Form action="Make it" onSubmit={() => task.start("Setting a puzzle", make)}>
        {children}
      </Form>
      <TaskStatus task={task} />
    </Dialog>
  );
}
