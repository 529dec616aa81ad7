// Undo and redo.

/** More moves than a 25×25 sudoku takes. States share whatever a move leaves alone. */
const MOST_UNDONE = 2000;

export interface History<T> {
  past: T[];
  present: T;
  future: T[];
}

/** Goes on to `state`, as a step that can be undone. */
export function advanced<T>(history: History<T>, state: T): History<T> {
  if (state === history.present) return history;
  const past = [...history.past, history.present].slice(-MOST_UNDONE);
  return { past, present: state, future: [] };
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
