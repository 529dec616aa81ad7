// A tab's state: loaded from storage or a link, changed with undo, and saved at each change.

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Failure } from "../engine/workers";
import { advanced, amended, redone, undone, type History } from "./history";
import type { Kind } from "./kind";
import { stateIn } from "./link";
import { load, save } from "./storage";

const DAMAGED = "What was saved here earlier could not be read, so this is the example.";

/** Time enough to read a notice and take up its offer. Undo does the same after that. */
const NOTICE_MS = 8000;

export interface Notice {
  text: string;
  /** Whether it is about a puzzle that took the place of another. */
  offersUndo?: boolean;
}

export interface Store<T> {
  kind: Kind<T>;
  state: T;
  /** A step that can be undone. */
  change: (change: (state: T) => T) => void;
  /** Part of the last step, as each key is in an editor that has its own undo. */
  amend: (change: (state: T) => T) => void;
  /** Puts another puzzle in its place, and says so in these words. */
  replace: (state: T, text: string) => void;
  undo: (() => void) | undefined;
  redo: (() => void) | undefined;
  /** It goes at the next change. */
  notice: Notice | undefined;
  tell: (notice: Notice | undefined) => void;
  isUnsaved: boolean;
}

/** `shared` is that of a link to this tab, while the address is one. */
export function useStore<T>(kind: Kind<T>, shared: string | undefined): Store<T> {
  const [loaded] = useState(() => load(kind));
  const [history, setHistory] = useState<History<T>>({
    past: [],
    present: loaded.state,
    future: [],
  });
  const [notice, tell] = useState<Notice | undefined>(
    loaded.isDamaged ? { text: DAMAGED } : undefined,
  );
  const [isUnsaved, setUnsaved] = useState(false);
  const state = history.present;

  const update = (next: (history: History<T>) => History<T>, notice?: Notice): void => {
    setHistory(next);
    tell(notice);
  };

  // What is stored stays until the first change, in case another version of the page can read it.
  const isUntouched = state === loaded.state && history.future.length === 0;
  useLayoutEffect(() => {
    if (!isUntouched) setUnsaved(!save(kind, state));
  }, [kind, state, isUntouched]);

  useEffect(() => {
    if (!notice?.offersUndo) return;
    const timer = setTimeout(() => tell(undefined), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [notice]);

  useEffect(() => {
    if (shared === undefined) return;
    const open = (theirs: T): void => {
      setHistory((history) =>
        isOf(kind, history.present, theirs) ? history : advanced(history, theirs),
      );
      tell({ text: "This is the puzzle from the link.", offersUndo: true });
    };
    void stateIn(kind, shared)
      .then(open, (thrown) => tell({ text: Failure.of(thrown).message }))
      // Otherwise a reload would open the link again, in place of any progress.
      .finally(() => location.replace(`#${kind.name}`));
  }, [kind, shared]);

  return {
    kind,
    state,
    change: (change) => update((history) => advanced(history, change(history.present))),
    amend: (change) => update((history) => amended(history, change(history.present))),
    replace: (state, text) => update((it) => advanced(it, state), { text, offersUndo: true }),
    undo: history.past.length > 0 ? () => update(undone) : undefined,
    redo: history.future.length > 0 ? () => update(redone) : undefined,
    notice,
    tell,
    isUnsaved,
  };
}

/** Whether `own` is progress on just that puzzle, as it is when a link is followed a second time. */
function isOf<T>(kind: Kind<T>, own: T, puzzle: T): boolean {
  return JSON.stringify(kind.withoutProgress?.(own) ?? own) === JSON.stringify(puzzle);
}
