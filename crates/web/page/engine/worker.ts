// Runs one call at a time in the WebAssembly.

import * as wasm from "engine";
import type { Fault, Found, Progress } from "engine";
import type { Call, Message } from "./protocol";

let panic: string | undefined;

function send(message: Message): void {
  postMessage(message);
}

// crates/web/src/worker.rs calls these.
Object.assign(globalThis, {
  listener: {
    progress: (progress: Progress) => send({ kind: "progress", progress }),
    found: (found: Found) => send({ kind: "found", found }),
    panicked: (message: string) => (panic = message),
  },
});

addEventListener("message", ({ data: { module, name, args } }: MessageEvent<Call>) => {
  const { memory } = wasm.initSync({ module });
  try {
    const value = (wasm[name] as (...args: unknown[]) => unknown)(...args);
    send({ kind: "reply", value, memoryBytes: memory.buffer.byteLength });
  } catch (thrown) {
    // A fault is a plain object. A panic, or a lack of memory or of stack, is an `Error`.
    if (thrown instanceof Error) send({ kind: "crash", panic });
    else send({ kind: "fault", fault: thrown as Fault, memoryBytes: memory.buffer.byteLength });
  }
});
