// Undo and redo.

/** More moves than a 25×25 sudoku takes. States share whatever a move leaves alone. */
const MOST_UNDONE = 2000;

export interface History<T> {
  past: T[];
  present: T;
  future: T[];
  /** The last puzzle that another took the place of. It is set only by that step, and is then stored. */
  displaced?: T;
  /** Whether the last step was an edit of a text, which further edits are part of. */
  isEditing?: boolean;
}

/** Goes on to `state`, as a step that can be undone. */
export function advanced<T>(history: History<T>, state: T): History<T> {
  if (state === history.present) return history;
  const past = [...history.past, history.present].slice(-MOST_UNDONE);
  return { past, present: state, future: [] };
}

/** Goes on to another puzzle. */
export function replaced<T>(history: History<T>, state: T): History<T> {
  return { ...advanced(history, state), displaced: history.present };
}

/** Starts a run of edits, which may replace the whole text. */
export function begun<T>(history: History<T>, state: T): History<T> {
  return { ...replaced(history, state), isEditing: true };
}

/** A run of edits is one step, since the editor has its own undo. */
export function edited<T>(history: History<T>, state: T): History<T> {
  return history.isEditing ? amended(history, state) : begun(history, state);
}

/** Makes `state` part of the last step. */
export function amended<T>(history: History<T>, state: T): History<T> {
  return { ...history, present: state, future: [] };
}

export function undone<T>(history: History<T>): History<T> {
  const present = history.past.at(-1);
  if (present === undefined) return history;
  const future = [history.present, ...history.future];
  return { past: history.past.slice(0, -1), present, future };
}

export function redone<T>(history: History<T>): History<T> {
  const [present, ...future] = history.future;
  if (present === undefined) return history;
  return { past: [...history.past, history.present], present, future };
}
