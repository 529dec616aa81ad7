// A sudoku as it is played: the grid, the keypad, and the help.

import type { Notes, SudokuDiagnosis, SudokuView, Verdict } from "engine";
import type { VNode } from "preact";
import { useTask } from "../engine/useTask";
import { useStateFor } from "../state/useStateFor";
import type { Store } from "../state/useStore";
import { Button } from "../ui/Button";
import { Card } from "../ui/Card";
import { TaskStatus } from "../ui/TaskStatus";
import { isForControl, useWindowEvent } from "../ui/useWindowEvent";
import { sentence } from "../ui/words";
import { Board } from "./Board";
import { Faults } from "./Faults";
import { helpFor, nextOf, pictureOf, type Help } from "./help";
import { HelpCard } from "./HelpCard";
import { Keypad } from "./Keypad";
import { HowToPlay, Rules } from "./Rules";
import { restarted, type SudokuState } from "./state";
import { Typing } from "./Typing";
import { focusBoard, type Pen } from "./usePen";

interface Props {
  store: Store<SudokuState>;
  /** Whether its tab is the one on show. */
  isOpen: boolean;
  view: SudokuView;
  /** For a moment after each move, the view is still that of the move before. */
  isCurrent: boolean;
  verdict: Verdict | undefined;
  pen: Pen;
  onEditText: () => void;
}

export function Game({ store, isOpen, view, isCurrent, verdict, pen, onEditText }: Props): VNode {
  const { state, change } = store;
  const { source, notes, isTyping } = state;
  const task = useTask([state]);
  const [help, setHelp] = useStateFor<Help>([state]);
  const [diagnosis, setDiagnosis] = useStateFor<SudokuDiagnosis>([source]);

  const onKey = (event: KeyboardEvent): void => {
    if (isForControl(event)) return;
    if (event.key === "Escape") setHelp(undefined);
    else if (help?.kind !== "proof") pen.onKey(event);
  };
  useWindowEvent("keydown", isOpen ? onKey : undefined);

  const editGivens = (): void => {
    change((it) => ({ ...it, isTyping: true }));
    focusBoard();
  };

  const write = (notes: Notes): void => change((it) => ({ ...it, notes }));
  const next = nextOf(help);
  const hint = (): void => {
    if (next.notes) write(next.notes);
    else if (next.help) setHelp(next.help);
    else
      task.start("Looking for a hint", async (engine) =>
        setHelp(helpFor(await engine.hintAtSudoku(source, notes))),
      );
  };
  const check = (): void =>
    task.start("Checking", async (engine) =>
      setHelp({ kind: "check", checked: await engine.checkSudokuEntries(source, notes) }),
    );
  const prove = (): void =>
    task.start("Working out the steps", async (engine) =>
      setHelp({ kind: "proof", index: 0, ...(await engine.proveSudoku(source)) }),
    );
  const diagnose = (): void =>
    task.start("Examining", async (engine) => setDiagnosis(await engine.diagnoseSudoku(source)));
  const solve = (): void =>
    task.start("Solving", async (engine) => write(await engine.solveSudoku(source)));
  const fillMarks = (): void =>
    task.start("Filling in", async (engine) => write(await engine.fillPencilMarks(source, notes)));

  const tellsOfEnd = isCurrent && !isTyping && !help;
  return (
    <div class="work">
      <Board
        state={state}
        view={view}
        pen={pen}
        picture={pictureOf(help)}
        wrong={help?.kind === "check" ? help.checked.wrong : []}
        suspects={diagnosis?.cells ?? []}
      />
      <div class="panel">
        {help?.kind !== "proof" && (
          <Keypad store={store} symbols={view.symbols} pen={pen} onFillMarks={fillMarks} />
        )}
        {isTyping ? (
          <Typing store={store} verdict={verdict} />
        ) : (
          <div class="actions">
            <Button look="primary" icon="hint" onClick={hint}>
              {next.words}
            </Button>
            <Button onClick={check}>Check</Button>
            <Button onClick={prove}>All steps</Button>
          </div>
        )}
        <TaskStatus task={task} />
        <div class="cards" aria-live="polite">
          {help && <HelpCard help={help} onChange={setHelp} />}
          {tellsOfEnd && view.isSolved && (
            <Card title="Solved" tone="good">
              <p>
                The grid is full, and keeps every rule.
                {verdict?.solutions === "multiple" && " It is one of several solutions."}
              </p>
            </Card>
          )}
          {tellsOfEnd && view.flaw && (
            <Card title="Full, but not right" tone="bad">
              <p>{sentence(view.flaw)}</p>
            </Card>
          )}
          {!isTyping && (
            <Faults
              verdict={verdict}
              diagnosis={diagnosis}
              onDiagnose={diagnose}
              onEdit={view.rules.length > 1 ? onEditText : editGivens}
            />
          )}
        </div>
        <Rules view={view} />
        <HowToPlay />
        {!isTyping && (
          <div class="toolbar seldom">
            <Button look="quiet" onClick={() => change(restarted)}>
              Start again
            </Button>
            <Button look="quiet" onClick={editGivens}>
              Edit givens
            </Button>
            <Button look="quiet" onClick={onEditText}>
              Edit as text
            </Button>
            <Button look="quiet" onClick={solve}>
              Solve it
            </Button>
          </div>
        )}
      </div>
    </div>
  );
}
