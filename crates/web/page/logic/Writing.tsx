// The text of a logic puzzle, with each error and each clue's reading below its line.

import type { LogicPuzzle } from "engine";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Reply } from "../engine/useReply";
import type { Store } from "../state/useStore";
import type { Annotation } from "../ui/annotations";
import { Button } from "../ui/Button";
import { Editor } from "../ui/Editor";
import { Trouble } from "../ui/TaskStatus";
import { useAnnotations } from "../ui/useAnnotations";
import { counted } from "../ui/words";
import { readingOf } from "./Clues";
import type { LogicState } from "./state";

const SAMPLE = `Name: Ann, Ben, Cy
Pet: cat, dog, fish
Age: 7, 8, 9

1. Ann has the cat.
2. Ben is 2 years older than the dog owner.`;

const NO_NOTES: Annotation[] = [];

const FORMS = [
  ["= Ann cat", "These go together."],
  ["! Ann dog 7", "These are all apart."],
  ["i Ann cat dog", "Ann goes with just one of these."],
  ["? Age(Ben) > 7", "Any sum or comparison."],
];

function readings({ clues }: LogicPuzzle): Annotation[] {
  return clues.map((clue) => ({
    kind: "reading",
    line: clue.line,
    label: `Clue ${clue.number}, as read`,
    words: readingOf(clue),
  }));
}

interface Props {
  store: Store<LogicState>;
  read: Reply<LogicPuzzle>;
  /** Whether it was asked for, and is not only open because the text has errors. */
  isAskedFor: boolean;
  onEdit: () => void;
  onDone: () => void;
  /** What is said of the puzzle's faults. */
  children: ComponentChildren;
}

export function Writing({ store, read, isAskedFor, onEdit, onDone, children }: Props): VNode {
  const { latest: puzzle, failure } = read;
  const { text } = store.state;
  const write = (text: string): void => {
    onEdit();
    store.edit((state) => ({ ...state, text }));
  };
  // With a good text as it was, Undo would take back a mark that is out of sight.
  const [textAtFirst] = useState(text);
  const isUntouched = text === textAtFirst && puzzle !== undefined;
  const undo = (): void => {
    store.undo?.();
    onDone();
  };
  const notes = useAnnotations(read, readings);
  const isBlank = text.trim() === "";
  return (
    <div class="work">
      <Editor
        label="The puzzle"
        prompt="Paste or type your puzzle here."
        text={text}
        notes={isBlank ? NO_NOTES : notes}
        takesFocus={isAskedFor}
        onChange={write}
      />
      <div class="panel">
        <div class="actions">
          <Button look="primary" onClick={puzzle && onDone}>
            Play it
          </Button>
          <Button icon="undo" onClick={isUntouched ? undefined : store.undo && undo}>
            Undo
          </Button>
        </div>
        <div class="cards" aria-live="polite">
          {failure && !isBlank && <Trouble message={failure.message} />}
          {puzzle && (
            <p>
              It has {counted(puzzle.categories.length, "list")} and{" "}
              {counted(puzzle.clues.length, "clue")}.
            </p>
          )}
          {children}
        </div>
        <div class="stack">
          <h3>How to write one</h3>
          <p>Paste a puzzle as it is printed. It needs its lists, and then its clues:</p>
          <pre tabIndex={0}>{SAMPLE}</pre>
          <p>
            If a sentence is not understood, reword it, or put a formal clue on a line of its own.
          </p>
          <table class="table">
            <tbody>
              {FORMS.map(([form, meaning]) => (
                <tr key={form}>
                  <td>
                    <code>{form}</code>
                  </td>
                  <td>{meaning}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      </div>
    </div>
  );
}
