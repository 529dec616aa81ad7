import type { MatrixFormat } from "engine";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useReply } from "../engine/useReply";
import { useStore } from "../state/useStore";
import { Button } from "../ui/Button";
import { Editor } from "../ui/Editor";
import { ExampleMenu } from "../ui/ExampleMenu";
import { Checkbox, Select, type Choices } from "../ui/fields";
import { SearchResults, useSearch } from "../ui/Search";
import { Tab, type TabProps } from "../ui/Tab";
import { TaskStatus, Trouble } from "../ui/TaskStatus";
import { useAnnotations } from "../ui/useAnnotations";
import { counted } from "../ui/words";
import { COVER, EXAMPLES, stateOf } from "./state";

const FORMATS: Choices<MatrixFormat> = [
  ["auto", "Whichever it seems to be"],
  ["table", "Table"],
  ["dlx", "Knuth's"],
];

const TIME_LIMITS: Choices<number | undefined> = [
  [undefined, "Only once it is proved"],
  [1, "After 1 second"],
  [10, "After 10 seconds"],
  [60, "After a minute"],
  [600, "After 10 minutes"],
];

export function CoverTab({ isOpen, shared }: TabProps): VNode {
  const store = useStore(COVER, shared);
  const { state, change, edit } = store;
  const { text, format, upToSymmetry } = state;
  const read = useReply("readMatrix", [state]);
  const notes = useAnnotations(read);
  const search = useSearch([state], (engine, stretch) => engine.listCovers(state, stretch));
  const [seconds, setSeconds] = useState<number>();

  const matrix = read.latest;
  const count = (): void => search.count((engine) => engine.countCovers(state));
  const cheapest = (): void =>
    search.findCheapest((engine) => engine.cheapestCover(state, seconds));
  return (
    <Tab
      store={store}
      isOpen={isOpen}
      title="Cover each column once"
      tools={
        <>
          <ExampleMenu store={store} examples={EXAMPLES} />
          <Button look="quiet" icon="undo" onClick={store.undo}>
            Undo
          </Button>
        </>
      }
      onText={(text, origin) => store.replace(stateOf(text), origin)}
    >
      <div class="work">
        <div class="stack">
          <Editor
            label="The matrix"
            prompt="Paste a table of 0s and 1s, or a problem in Knuth's format."
            text={text}
            notes={notes}
            onChange={(text) => edit((it) => ({ ...it, text }))}
          />
          <div role="status">
            {read.failure && <Trouble message={read.failure.message} />}
            {matrix && (
              <p class="faint">
                It has {counted(matrix.rows, "row")} and {counted(matrix.columns, "column")}.
              </p>
            )}
          </div>
        </div>
        <div class="panel">
          <div class="actions">
            <Button look="primary" onClick={matrix && search.list}>
              List covers
            </Button>
            <Button onClick={matrix && count}>Count them</Button>
            <Button onClick={matrix && cheapest}>Cheapest</Button>
          </div>
          <TaskStatus task={search.task} />
          <div class="cards" aria-live="polite">
            <SearchResults search={search} noun="cover" />
            {search.task.state?.kind === "stopped" && search.results?.question === "cheapest" && (
              <p>
                To see the rows of the cheapest so far, set a time under Options and search again.
              </p>
            )}
          </div>
          <div class="stack">
            <h3>What to paste</h3>
            <p>
              A table of 0s and 1s, straight from a spreadsheet. It may have headings, a column of
              names, and a column <code>cost</code>. Without costs, each row costs 1.
            </p>
            <p>
              Or Knuth's format: a line that names the columns, with any optional ones after a{" "}
              <code>|</code>, and then a line for each row, with the names of its columns.
            </p>
          </div>
          <details>
            <summary>Options</summary>
            <div class="stack">
              <Select
                label="Format"
                value={format}
                choices={FORMATS}
                onChange={(format) => change((it) => ({ ...it, format }))}
              />
              <Checkbox
                label="List and count only one of any covers that a symmetry makes alike"
                value={upToSymmetry}
                onChange={(upToSymmetry) => change((it) => ({ ...it, upToSymmetry }))}
              />
              <Select
                label="Make do with the cheapest so far"
                value={seconds}
                choices={TIME_LIMITS}
                onChange={setSeconds}
              />
            </div>
          </details>
        </div>
      </div>
    </Tab>
  );
}
