// A tab's state: loaded from storage or a link, changed with undo, and saved at each change.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Failure } from "../engine/workers";
import {
  advanced,
  amended,
  begun,
  edited,
  redone,
  replaced,
  undone,
  type History,
} from "./history";
import type { Kind } from "./kind";
import { stateIn } from "./link";
import { load, save, saveDisplaced } from "./storage";

const DAMAGED = "What was saved here earlier could not be read, so this is the example.";

const DISPLACED = "This is the puzzle that you had before.";

/** Time enough to read a notice and take up its offer. Undo does the same after that. */
const NOTICE_MS = 8000;

export interface Notice {
  text: string;
  /** If it is about a puzzle that took the place of another, the way back to that. */
  goBack?: "undo" | "redo";
}

export interface Store<T> {
  kind: Kind<T>;
  state: T;
  /** A step that can be undone. */
  change: (change: (state: T) => T) => void;
  /** Part of the last step, as each cell of a stroke is. */
  amend: (change: (state: T) => T) => void;
  /** A change to the puzzle's text. */
  edit: (change: (state: T) => T) => void;
  /** Starts on another text, which the edits that follow are part of. */
  begin: (state: T) => void;
  /** Puts another puzzle in its place, and says so if there are words for that. */
  replace: (state: T, words?: string) => void;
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
    past: loaded.displaced === undefined ? [] : [loaded.displaced],
    present: loaded.state,
    future: [],
  });
  const [notice, tell] = useState<Notice | undefined>(
    loaded.isDamaged ? { text: DAMAGED } : undefined,
  );
  const [isUnsaved, setUnsaved] = useState(false);
  const { present: state, displaced } = history;
  const latest = useRef(state);
  latest.current = state;

  const update = (next: (history: History<T>) => History<T>, notice?: Notice): void => {
    setHistory(next);
    tell(notice);
  };

  // What is stored stays until the first change, in case another version of the page can read it.
  const isUntouched = state === loaded.state && history.future.length === 0;
  useLayoutEffect(() => {
    if (!isUntouched) setUnsaved(!save(kind, state));
  }, [kind, state, isUntouched]);

  useLayoutEffect(() => {
    if (displaced !== undefined) saveDisplaced(kind, displaced);
  }, [kind, displaced]);

  useEffect(() => {
    if (!notice?.goBack) return;
    const timer = setTimeout(() => tell(undefined), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [notice]);

  useEffect(() => {
    if (shared === undefined) return;
    const open = (theirs: T): void => {
      if (isOf(kind, latest.current, theirs)) return;
      setHistory((history) => replaced(history, theirs));
      tell({ text: "This is the puzzle from the link.", goBack: "undo" });
    };
    void stateIn(kind, shared)
      .then(open, (thrown) => tell({ text: Failure.of(thrown).message }))
      // Otherwise a reload would open the link again, in place of any progress.
      .finally(() => location.replace(`#${kind.name}`));
  }, [kind, shared]);

  const undo = (): void => {
    // After a reload this is the first thing undone, and could be taken for the loss of the game.
    const isDisplaced = history.past.at(-1) === loaded.displaced;
    update(undone, isDisplaced ? { text: DISPLACED, goBack: "redo" } : undefined);
  };
  const replace = (state: T, words?: string): void =>
    update(
      (history) => replaced(history, state),
      words ? { text: words, goBack: "undo" } : undefined,
    );

  return {
    kind,
    state,
    change: (change) => update((history) => advanced(history, change(history.present))),
    amend: (change) => update((history) => amended(history, change(history.present))),
    edit: (change) => update((history) => edited(history, change(history.present))),
    begin: (state) => update((history) => begun(history, state)),
    replace,
    undo: history.past.length > 0 ? undo : undefined,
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
