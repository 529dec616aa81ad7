import type { Notes, SudokuDiagnosis } from "engine";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useReply } from "../engine/useReply";
import { useTask } from "../engine/useTask";
import { Failure } from "../engine/workers";
import { useStore } from "../state/useStore";
import { useStateFor } from "../state/useStateFor";
import { Button } from "../ui/Button";
import { Card } from "../ui/Card";
import { Tab, type TabProps } from "../ui/Tab";
import { TaskStatus, Trouble } from "../ui/TaskStatus";
import { isForControl, useWindowEvent } from "../ui/useWindowEvent";
import { VerdictTitle } from "../ui/VerdictTitle";
import { sentence } from "../ui/words";
import { Board } from "./Board";
import { Faults } from "./Faults";
import { helpFor, nextOf, pictureOf, type Help } from "./help";
import { HelpCard } from "./HelpCard";
import { Keypad } from "./Keypad";
import { NewDialog } from "./NewDialog";
import { PasteDialog } from "./PasteDialog";
import { USUAL_RECIPE } from "./Recipe";
import { HowToPlay, Rules } from "./Rules";
import { emptyGrid, restarted, stateOf, SUDOKU, withNotesOf, type SudokuState } from "./state";
import { SudokuPrint } from "./SudokuPrint";
import { Typing } from "./Typing";
import { focusBoard, usePen } from "./usePen";

/** The text in the dialog for that. It is kept while the dialog is closed, as Escape closes it. */
interface Draft {
  text: string;
  /** The text that it started as, if it is the puzzle on show that is being edited. */
  original?: string;
}

/** The dialog reads a text again, to show its faults in place. Any other failure stands. */
function passOverFaults(thrown: unknown): undefined {
  if (Failure.of(thrown).notes.length === 0) throw thrown;
}

export function SudokuTab({ isOpen, shared }: TabProps): VNode {
  const store = useStore(SUDOKU, shared);
  const { state, change, replace } = store;
  const { source, notes, isTyping } = state;
  const { latest: view, value: currentView, failure } = useReply("viewSudoku", [source, notes]);
  const verdict = useReply("gradeSudoku", [source]).value;
  const task = useTask([state]);
  const [help, setHelp] = useStateFor<Help>([state]);
  const [diagnosis, setDiagnosis] = useStateFor<SudokuDiagnosis>([source]);
  const [dialog, setDialog] = useState<"new" | "print" | "text">();
  const [draft, setDraft] = useStateFor<Draft>([source]);
  const [recipe, setRecipe] = useState(USUAL_RECIPE);
  const pen = usePen(store, view);

  const onKey = (event: KeyboardEvent): void => {
    if (isForControl(event)) return;
    if (event.key === "Escape") setHelp(undefined);
    else if (help?.kind !== "proof") pen.onKey(event);
  };
  useWindowEvent("keydown", isOpen ? onKey : undefined);

  const closeDialog = (): void => setDialog(undefined);
  const start = (next: SudokuState, notice: string): void => {
    replace(next, notice);
    pen.select([]);
    closeDialog();
  };
  const openText = (text: string, origin: string): void =>
    task.start("Reading", async (engine) => {
      const opened = await engine.openSudoku(text, 0).catch(passOverFaults);
      if (opened?.count === 1) start(stateOf(opened.game), origin);
      else openDraft({ text });
    });
  const openDraft = (fresh: Draft): void => {
    const isResumed = draft?.original === fresh.original && fresh.text === (fresh.original ?? "");
    setDraft(isResumed ? (draft ?? fresh) : fresh);
    setDialog("text");
  };
  const takeDraft = (opened: SudokuState): void => {
    if (draft?.original === undefined) start(opened, "Opened your puzzle.");
    else if (draft.text === draft.original) closeDialog();
    else start(withNotesOf(state, opened), "Changed the puzzle.");
  };
  const typeIn = (): void => {
    replace(emptyGrid(9));
    pen.select([0]);
    focusBoard();
  };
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
  const editText = (): void =>
    task.start("Writing", async (engine) => {
      const text = await engine.writeSudoku(source);
      openDraft({ text, original: text });
    });
  const solve = (): void =>
    task.start("Solving", async (engine) => write(await engine.solveSudoku(source)));
  const fillMarks = (): void =>
    task.start("Filling in", async (engine) => write(await engine.fillPencilMarks(source, notes)));

  const tools = (
    <>
      <Button look="quiet" icon="new" onClick={() => setDialog("new")}>
        New
      </Button>
      <Button look="quiet" icon="type" onClick={typeIn}>
        Type in
      </Button>
      <Button look="quiet" icon="paste" onClick={() => openDraft({ text: "" })}>
        Paste
      </Button>
    </>
  );
  return (
    <Tab
      store={store}
      isOpen={isOpen}
      title={
        <VerdictTitle name={view?.title ?? "Sudoku"} verdict={isTyping ? undefined : verdict} />
      }
      tools={tools}
      onText={openText}
      onPrint={() => setDialog("print")}
    >
      {failure && <Trouble message={`This puzzle cannot be shown: ${failure.message}`} />}
      {view && (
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
              {!isTyping && !help && currentView?.isSolved && (
                <Card title="Solved" tone="good">
                  <p>
                    The grid is full, and keeps every rule.
                    {verdict?.solutions === "multiple" && " It is one of several solutions."}
                  </p>
                </Card>
              )}
              {!isTyping && !help && currentView?.flaw && (
                <Card title="Full, but not right" tone="bad">
                  <p>{sentence(currentView.flaw)}</p>
                </Card>
              )}
              {!isTyping && (
                <Faults
                  verdict={verdict}
                  diagnosis={diagnosis}
                  onDiagnose={diagnose}
                  onEdit={view.rules.length > 1 ? editText : editGivens}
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
                <Button look="quiet" onClick={editText}>
                  Edit as text
                </Button>
                <Button look="quiet" onClick={solve}>
                  Solve it
                </Button>
              </div>
            )}
          </div>
        </div>
      )}
      {dialog === "new" && (
        <NewDialog
          recipe={recipe}
          onChange={setRecipe}
          onMade={(made) => start(made, "Here is a new puzzle.")}
          onClose={closeDialog}
        />
      )}
      {dialog === "text" && draft && (
        <PasteDialog
          text={draft.text}
          onText={(text) => setDraft({ ...draft, text })}
          onOpened={takeDraft}
          onClose={closeDialog}
        />
      )}
      {dialog === "print" && (
        <SudokuPrint source={source} recipe={recipe} onChange={setRecipe} onClose={closeDialog} />
      )}
    </Tab>
  );
}
