import type { VNode } from "preact";
import type { Store } from "../state/useStore";
import type { Choices } from "./fields";
import { useState } from "preact/hooks";
import { Button } from "./Button";
import { Dialog } from "./Dialog";

/** A button of the toolbar that offers some ready-made problems. */
export function ExampleMenu<T>(props: { store: Store<T>; examples: Choices<T> }): VNode {
  const [isOpen, setOpen] = useState(false);
  const choose = (state: T): void => {
    props.store.replace(state, "Opened the example.");
    setOpen(false);
  };
  return (
    <>
      <Button look="quiet" icon="new" onClick={() => setOpen(true)}>
        Examples
      </Button>
      {isOpen && (
        <Dialog title="Examples" onClose={() => setOpen(false)}>
          <div class="stack">
            {props.examples.map(([state, name]) => (
              <Button key={name} onClick={() => choose(state)}>
                {name}
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
