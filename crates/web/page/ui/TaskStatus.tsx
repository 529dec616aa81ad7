// What a task is doing, or how it ended if that was not well.

import type { Progress } from "engine";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Task } from "../engine/useTask";
import { Button } from "./Button";
import { Icon } from "./Icon";
import { Message } from "./Message";

/** Most work ends sooner than this, and a bar would only flash. */
const CLOCK_MS = 250;

/** `20,471,697 solutions` for `20471697 solutions`. */
function grouped(soFar: string): string {
  return soFar.replace(/^\d+/, (count) => BigInt(count).toLocaleString("en"));
}

export function TaskStatus({ task: { state, stop } }: { task: Task }): VNode {
  return (
    <div class="task" role="status">
      {state?.kind === "running" && <Running key={state.since} {...state} onStop={stop} />}
      {state?.kind === "stopped" && (
        <p class="line">
          {state.progress ? `Stopped, with ${grouped(state.progress.soFar)} so far.` : "Stopped."}
        </p>
      )}
      {state?.kind === "failed" && <Trouble message={state.failure.message} />}
    </div>
  );
}

/** A message that says what went wrong. */
export function Trouble({ message }: { message: string }): VNode {
  return (
    <p class="line bad">
      <Icon name="warning" />
      <Message text={message} />
    </p>
  );
}

interface RunningProps {
  label: string;
  since: number;
  progress?: Progress;
  onStop: () => void;
}

function Running({ label, since, progress, onStop }: RunningProps): VNode | null {
  const [elapsed, setElapsed] = useState(0);
  const bar = useRef<HTMLDivElement>(null);
  const isShown = elapsed > 0;
  useEffect(() => {
    const clock = setInterval(() => setElapsed(performance.now() - since), CLOCK_MS);
    return () => clearInterval(clock);
  }, [since]);
  useEffect(() => bar.current?.scrollIntoView({ block: "nearest" }), [isShown]);
  if (!isShown) return null;

  const fraction = progress?.fraction ?? undefined;
  const details = [progress && grouped(progress.soFar), `${Math.floor(elapsed / 1000)} s`].filter(
    Boolean,
  );
  return (
    <div class="running" ref={bar}>
      <div>
        <p>
          {label}… {/* These change too often to be read out. */}
          <span class="faint" aria-live="off">
            {details.join(" · ")}
          </span>
        </p>
        {fraction === undefined ? (
          <progress key="unknown" aria-label={label} />
        ) : (
          <progress key="known" aria-label={label} value={fraction} />
        )}
      </div>
      <Button onClick={onStop}>Stop</Button>
    </div>
  );
}
