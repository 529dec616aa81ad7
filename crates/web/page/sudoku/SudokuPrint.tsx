import type { Booklet, BookletOptions, Source } from "engine";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Failure, type Engine } from "../engine/workers";
import { Radios, TextField, type Choices } from "../ui/fields";
import { FileButton, textOf } from "../ui/files";
import { BOOKLET_SIZES, PrintDialog } from "../ui/PrintDialog";
import { RecipeFields, requestOf, type RecipeProps } from "./Recipe";

type Contents = "this" | "new" | "file";

const CONTENTS: Choices<Contents> = [
  ["this", "This one"],
  ["new", "New ones"],
  ["file", "Those of a file"],
];

interface Props extends RecipeProps {
  source: Source;
  onClose: () => void;
}

export function SudokuPrint({ source, recipe, onChange, onClose }: Props): VNode {
  const [contents, setContents] = useState<Contents>("this");
  const [count, setCount] = useState("4");
  const [file, setFile] = useState<File>();

  const make = async (engine: Engine, options: BookletOptions): Promise<Booklet> => {
    switch (contents) {
      case "this":
        return engine.printSudoku(source, options);
      case "new":
        return engine.printNewSudokus(requestOf(recipe), Number(count), options);
      case "file":
        if (!file) throw new Failure("Choose a file first.");
        return engine.printSudokus(await textOf(file), options);
    }
  };
  return (
    <PrintDialog make={make} onClose={onClose}>
      <Radios label="Puzzles" value={contents} choices={CONTENTS} onChange={setContents} />
      {contents === "new" && (
        <>
          <TextField label="How many" value={count} range={BOOKLET_SIZES} onChange={setCount} />
          <RecipeFields recipe={recipe} onChange={onChange} />
        </>
      )}
      {contents === "file" && (
        <div class="row">
          <FileButton onFile={setFile}>Choose a file</FileButton>
          <span role="status">{file?.name}</span>
        </div>
      )}
    </PrintDialog>
  );
}
