// The messages between the page and a worker.

import type * as wasm from "engine";
import type { Fault, Found, Progress } from "engine";

/** The functions of crates/web/src. */
export type Functions = Omit<typeof wasm, "default" | "initSync" | "start">;
export type Name = keyof Functions;

export interface Call {
  /** A worker starts this at its first call. */
  module: WebAssembly.Module;
  name: Name;
  args: unknown[];
}

export type Message =
  | { kind: "progress"; progress: Progress }
  | { kind: "found"; found: Found }
  | { kind: "reply"; value: unknown; memoryBytes: number }
  | { kind: "fault"; fault: Fault; memoryBytes: number }
  /** The worker is of no more use. */
  | { kind: "crash"; panic: string | undefined };
