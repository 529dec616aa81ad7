import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useReply } from "../engine/useReply";
import { useStore } from "../state/useStore";
import { Button } from "../ui/Button";
import { Drawing } from "../ui/Drawing";
import { Editor } from "../ui/Editor";
import { ExampleMenu } from "../ui/ExampleMenu";
import { Checkbox } from "../ui/fields";
import { PrintDialog } from "../ui/PrintDialog";
import { SearchResults, useSearch } from "../ui/Search";
import { Tab, type TabProps } from "../ui/Tab";
import { TaskStatus, Trouble } from "../ui/TaskStatus";
import { useAnnotations } from "../ui/useAnnotations";
import { BoardEditor } from "./BoardEditor";
import { EXAMPLES } from "./examples";
import { PiecePicker } from "./PiecePicker";
import { HOLE, PACKING, placesOf, textOf, type PackingState } from "./state";

/** What a drawn puzzle still needs, in words that do not speak of its text. */
function lackOf({ text, picks, board }: PackingState): string | undefined {
  if (text !== null) return undefined;
  if (picks.every(({ names }) => names.length === 0)) return "Pick some pieces.";
  if ([...placesOf(board)].every((place) => place === HOLE)) return "Draw some cells on the board.";
  return undefined;
}

export function PackingTab({ isOpen, shared }: TabProps): VNode {
  const store = useStore(PACKING, shared);
  const { state, change, edit } = store;
  const { hasEveryImage } = state;
  const text = textOf(state);
  const isWritten = state.text !== null;
  const read = useReply("readPacking", [text]);
  const notes = useAnnotations(read);
  const problem = { text, hasEveryImage };
  const search = useSearch([text, hasEveryImage], (engine, stretch) =>
    engine.listPackings(problem, stretch),
  );
  const [isPrinting, setPrinting] = useState(false);

  const puzzle = read.latest;
  const trouble = lackOf(state) ?? read.failure?.message ?? puzzle?.misfit;
  const count = (): void => search.count((engine) => engine.countPackings(problem));
  const tools = (
    <>
      <ExampleMenu store={store} examples={EXAMPLES} />
      <Button
        look="quiet"
        icon={isWritten ? "pencil" : "type"}
        onClick={() => change((it) => ({ ...it, text: isWritten ? null : text }))}
      >
        {isWritten ? "Draw instead" : "Edit as text"}
      </Button>
      <Button look="quiet" icon="undo" onClick={store.undo}>
        Undo
      </Button>
    </>
  );
  return (
    <Tab
      store={store}
      isOpen={isOpen}
      title="Fill a board with pieces"
      tools={tools}
      onText={(text, origin) => store.replace({ ...state, text }, origin)}
      onPrint={() => setPrinting(true)}
    >
      <div class="work">
        {isWritten ? (
          <div class="stack">
            <Editor
              label="The puzzle"
              prompt={"pieces: pentominoes\nboard: 6x10"}
              text={text}
              notes={notes}
              onChange={(text) => edit((it) => ({ ...it, text }))}
            />
            <p class="faint">
              In text you can draw your own piece below a line <code>piece NAME:</code>, with{" "}
              <code>#</code> for each cell, or say <code>lattice: hex</code> or{" "}
              <code>lattice: triangle</code>.
            </p>
          </div>
        ) : (
          <div class="setup">
            <BoardEditor store={store} />
            <PiecePicker store={store} />
          </div>
        )}
        <div class="panel">
          <div class="actions">
            <Button look="primary" onClick={puzzle && search.list}>
              Find packings
            </Button>
            <Button onClick={puzzle && count}>Count them</Button>
          </div>
          <Checkbox
            label="Count turned and mirrored packings apart"
            value={hasEveryImage}
            onChange={(hasEveryImage) => change((it) => ({ ...it, hasEveryImage }))}
          />
          <TaskStatus task={search.task} />
          <div class="cards" aria-live="polite">
            {trouble && !search.results && <Trouble message={trouble} />}
            <SearchResults search={search} noun="packing" />
          </div>
          {puzzle && !search.results && (
            <div class="stack">
              {isWritten && <Drawing svg={puzzle.board} label="The board" />}
              <h3>To be packed</h3>
              <div class="tray">
                {puzzle.pieces.map(({ name, picture }) => (
                  <Drawing key={name} svg={picture} label={`Piece ${name}`} />
                ))}
              </div>
            </div>
          )}
        </div>
      </div>
      {isPrinting && (
        <PrintDialog
          make={(engine, options) => engine.printPacking(text, options)}
          onClose={() => setPrinting(false)}
        />
      )}
    </Tab>
  );
}
