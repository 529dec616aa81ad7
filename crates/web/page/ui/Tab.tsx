// What every tab has: a toolbar, notices, undo by key, and puzzles that are pasted or dropped.

import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { Failure } from "../engine/workers";
import type { Store } from "../state/useStore";
import { Button } from "./Button";
import { FileButton, textOf } from "./files";
import { ShareDialog } from "./ShareDialog";
import { Trouble } from "./TaskStatus";
import { isForControl, useWindowEvent } from "./useWindowEvent";

export interface TabProps {
  isOpen: boolean;
  /** The data of a link to a puzzle of this tab, while the address is one. */
  shared: string | undefined;
}

interface Props<T> {
  store: Store<T>;
  isOpen: boolean;
  title: ComponentChildren;
  /** The first buttons of its toolbar. */
  tools: ComponentChildren;
  /** Takes a puzzle's text, and words for a notice about where it came from. */
  onText: (text: string, origin: string) => void;
  onPrint?: () => void;
  children: ComponentChildren;
}

export function Tab<T>(props: Props<T>): VNode {
  const { store, isOpen, onText, onPrint } = props;
  const { notice, undo, redo, tell } = store;
  const [isSharing, setSharing] = useState(false);

  const open = (file: File): void => {
    textOf(file).then(
      (text) => onText(text, `Opened ${file.name}.`),
      (thrown) => tell({ text: Failure.of(thrown).message }),
    );
  };
  const onKey = (event: KeyboardEvent): void => {
    if (isForControl(event) || !(event.ctrlKey || event.metaKey)) return;
    const key = event.key.toLowerCase();
    if (key !== "z" && key !== "y") return;
    event.preventDefault();
    const action = key === "z" && !event.shiftKey ? undo : redo;
    action?.();
  };
  const onPaste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData("text") ?? "";
    if (!isForControl(event) && text.trim()) onText(text, "Opened what you pasted.");
  };
  const onDrop = (event: DragEvent): void => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    open(file);
  };
  useWindowEvent("keydown", isOpen ? onKey : undefined);
  useWindowEvent("paste", isOpen ? onPaste : undefined);
  useWindowEvent("dragover", (event) => event.preventDefault());
  useWindowEvent("drop", isOpen ? onDrop : undefined);

  return (
    <>
      <div class="tab-head">
        <h2>{props.title}</h2>
        <div class="toolbar">
          {props.tools}
          <FileButton look="quiet" onFile={open}>
            Open file
          </FileButton>
          {onPrint && (
            <Button look="quiet" icon="print" onClick={onPrint}>
              Print
            </Button>
          )}
          <Button look="quiet" icon="share" onClick={() => setSharing(true)}>
            Share
          </Button>
        </div>
      </div>
      <div class="notices" role="status">
        {store.isUnsaved && (
          <Trouble message="This browser is not saving your work, so a reload will lose it. Share gives a link that holds it." />
        )}
        {notice && (
          <div class="notice">
            <p>{notice.text}</p>
            {notice.goBack && (
              <Button look="quiet" onClick={store[notice.goBack]}>
                Go back
              </Button>
            )}
            <Button
              look="quiet"
              icon="close"
              aria-label="Dismiss"
              onClick={() => tell(undefined)}
            />
          </div>
        )}
      </div>
      {props.children}
      {isSharing && <ShareDialog store={store} onClose={() => setSharing(false)} />}
    </>
  );
}
