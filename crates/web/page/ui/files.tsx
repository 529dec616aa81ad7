// Files that the user opens.

import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { engineFor, Failure } from "../engine/workers";
import { Button } from "./Button";

/** The engine refuses anything over 16 MiB, so there is no need to read further than this. */
const MOST_READ_BYTES = 17 << 20;

/** The file's text, in whatever encoding it was saved. */
export async function textOf(file: File): Promise<string> {
  try {
    const bytes = new Uint8Array(await file.slice(0, MOST_READ_BYTES).arrayBuffer());
    return await engineFor({}).readFile(bytes);
  } catch (thrown) {
    throw new Failure(`Cannot open ${file.name}: ${Failure.of(thrown).message}.`);
  }
}

interface Props {
  look?: "plain" | "quiet";
  onFile: (file: File) => void;
  children: ComponentChildren;
}

export function FileButton({ look, onFile, children }: Props): VNode {
  const input = useRef<HTMLInputElement>(null);
  const take = (chooser: HTMLInputElement): void => {
    const file = chooser.files?.[0];
    if (file) onFile(file);
    // Otherwise the same file could not be chosen again.
    chooser.value = "";
  };
  return (
    <>
      <Button look={look} icon="file" onClick={() => input.current?.click()}>
        {children}
      </Button>
      <input ref={input} type="file" hidden onChange={(event) => take(event.currentTarget)} />
    </>
  );
}
