// Takes a puzzle as text, shows its errors in place, and asks which is wanted if it has several.

import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { useReply } from "../engine/useReply";
import { useTask } from "../engine/useTask";
import { annotationsOf } from "../ui/annotations";
import { Dialog, Form } from "../ui/Dialog";
import { Editor } from "../ui/Editor";
import { TextField } from "../ui/fields";
import { TaskStatus, Trouble } from "../ui/TaskStatus";
import { stateOf, type SudokuState } from "./state";

interface Props {
  text: string;
  onText: (text: string) => void;
  onOpened: (state: SudokuState) => void;
  onClose: () => void;
}

export function PasteDialog({ text, onText, onOpened, onClose }: Props): VNode {
  const [number, setNumber] = useState("1");
  const { latest, failure } = useReply("openSudoku", text.trim() ? [text, 0] : undefined);
  const notes = useMemo(() => annotationsOf("error", failure?.notes ?? []), [failure]);
  const task = useTask([text]);
  const count = latest?.count ?? 1;
  const open = (): void =>
    task.start("Reading", async (engine) => {
      const { game } = await engine.openSudoku(text, count > 1 ? Number(number) - 1 : 0);
      onOpened(stateOf(game));
    });

  return (
    <Dialog title="A sudoku as text" isWide onClose={onClose}>
      <Form action="Play it" onSubmit={open}>
        <p>
          Almost any layout will do: 81 digits with 0 or a dot for each blank, a grid, a
          spreadsheet, or a long link from f-puzzles or SudokuPad. A variant has its rules above the
          grid, such as <code>cage: 15 r1c1 r1c2</code> or <code>variant: anti-knight</code>.
        </p>
        <Editor
          label="The puzzle"
          prompt="Paste or type your puzzle here."
          text={text}
          notes={notes}
          takesFocus
          onChange={onText}
        />
        {count > 1 && (
          <TextField
            label={`There are ${count} puzzles here. Which one?`}
            value={number}
            range={{ min: 1, max: count, required: true }}
            onChange={setNumber}
          />
        )}
        <div role="status">{failure && !task.state && <Trouble message={failure.message} />}</div>
      </Form>
      <TaskStatus task={task} />
    </Dialog>
  );
}
