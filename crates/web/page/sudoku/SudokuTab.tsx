// The sudoku tab, and the ways in which a puzzle gets onto it.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useReply } from "../engine/useReply";
import { useTask } from "../engine/useTask";
import { Failure, type Engine } from "../engine/workers";
import { useStore } from "../state/useStore";
import { useStateFor } from "../state/useStateFor";
import { Button } from "../ui/Button";
import { NewDialog } from "../ui/NewDialog";
import { Tab, type TabProps } from "../ui/Tab";
import { TaskStatus, Trouble } from "../ui/TaskStatus";
import { VerdictTitle } from "../ui/VerdictTitle";
import { Game } from "./Game";

import { PasteDialog } from "./PasteDialog";
import { RecipeFields, requestOf, USUAL_RECIPE } from "./Recipe";
import { emptyGrid, stateOf, SUDOKU, withNotesOf, type SudokuState } from "./state";
import { SudokuPrint } from "./SudokuPrint";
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
  const { state, replace } = store;
  const { source, notes, isTyping } = state;
  const { latest: view, value: currentView, failure } = useReply("viewSudoku", [source, notes]);
  const verdict = useReply("gradeSudoku", [source]).value;
  const task = useTask([state]);
  const [dialog, setDialog] = useState<"new" | "print" | "text">();
  const [draft, setDraft] = useStateFor<Draft>([source]);
  const [recipe, setRecipe] = useState(USUAL_RECIPE);
  const pen = usePen(store, view);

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
  const makeNew = async (engine: Engine): Promise<void> =>
    start(stateOf(await engine.newSudoku(requestOf(recipe))), "Here is a new puzzle.");
  const typeIn = (): void => {
    replace(emptyGrid(9));
    pen.select([0]);
    focusBoard();
  };
  const editText = (): void =>
    task.start("Writing", async (engine) => {
      const text = await engine.writeSudoku(source);
      openDraft({ text, original: text });
    });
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
      <TaskStatus task={task} />
      {view && (
        <Game
          store={store}
          isOpen={isOpen}
          view={view}
          isCurrent={view === currentView}
          verdict={verdict}
          pen={pen}
          onEditText={editText}
        />
      )}
      {dialog === "new" && (
        <NewDialog title="A new sudoku" recipe={recipe} make={makeNew} onClose={closeDialog}>
          <RecipeFields recipe={recipe} onChange={setRecipe} />
        </NewDialog>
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
