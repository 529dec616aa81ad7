// Work that the user asked for, and may stop.

import type { Found, Progress } from "engine";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useStateFor } from "../state/useStateFor";
import { engineFor, Failure, type Engine } from "./workers";

export type TaskState =
  | { kind: "running"; label: string; since: number; progress?: Progress }
  | { kind: "stopped"; progress?: Progress }
  | { kind: "failed"; failure: Failure };

export interface Task {
  /** There is none before the work, or once it has ended well. */
  state: TaskState | undefined;
  /** It takes the place of any work that is running. `label` is such as "Counting". */
  start: (label: string, work: Work, onFound?: (found: Found) => void) => void;
  stop: () => void;
}

type Work = (engine: Engine) => Promise<void>;

/** The work is about `subject`, and ends when any item of that changes. */
export function useTask(subject: unknown[]): Task {
  const [state, setState, sameSubject] = useStateFor<TaskState>(subject);
  const running = useRef<AbortController | null>(null);
  // A plain effect would come a frame later, and could end work that had started since.
  useLayoutEffect(() => () => running.current?.abort(), [sameSubject]);

  const start: Task["start"] = (label, work, onFound) => {
    running.current?.abort();
    running.current = new AbortController();
    const { signal } = running.current;
    const since = performance.now();
    const onProgress = (progress?: Progress): void =>
      setState({ kind: "running", label, since, progress });
    onProgress();
    work(engineFor({ signal, onProgress, onFound })).then(
      () => setState(undefined),
      (thrown) => {
        if (!signal.aborted) setState({ kind: "failed", failure: Failure.of(thrown) });
      },
    );
  };
  const stop = (): void => {
    running.current?.abort();
    if (state?.kind === "running") setState({ kind: "stopped", progress: state.progress });
  };
  return { state, start, stop };
}
