// Gives each call a worker of its own, so that none waits for another and any can be stopped.
//
// A page that is opened from disk cannot share memory with a worker, so it cannot raise a flag
// for a search to see. It stops a search by ending the worker.

import startDecoder, { decompress } from "brotli-dec-wasm/web";
import decoder from "embedded:decoder";
import inBrotli from "embedded:wasm";
import script from "embedded:worker";
import type { Fault, Found, Note, Progress } from "engine";
import type { Call, Functions, Message, Name } from "./protocol";

/** Most calls that are no longer wanted are about to end anyway, and then their worker is kept. */
const GRACE_MS = 150;
/** Enough to draw a puzzle, grade it and give a hint at the same time. */
const MOST_IDLE = 3;
/** WebAssembly never gives memory back, so a worker that has grown past this is ended. */
const MOST_IDLE_BYTES = 128 << 20;

const TOO_OLD =
  "this browser cannot run the solver; it needs Chrome 111, Firefox 121, Safari 16.4 or later";
const TOO_LARGE =
  "this needs more memory than the browser allows; the command-line tools may manage it";

/** The functions of the WebAssembly, as the page calls them. */
export type Engine = {
  [N in Name]: (...args: Parameters<Functions[N]>) => Promise<ReturnType<Functions[N]>>;
};

export interface Listener {
  /** Once it is aborted, nothing more is heard, and the call fails. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
  onFound?: (found: Found) => void;
}

/** Why a call gave no answer. */
export class Failure extends Error implements Fault {
  readonly notes: Note[];

  constructor(message: string, notes: Note[] = []) {
    super(message);
    this.notes = notes;
  }

  static of(thrown: unknown): Failure {
    return thrown instanceof Failure ? thrown : new Failure(String(thrown));
  }
}

async function compile(): Promise<WebAssembly.Module> {
  try {
    await startDecoder({ module_or_path: decoder });
    return await WebAssembly.compile(decompress(inBrotli) as Uint8Array<ArrayBuffer>);
  } catch {
    throw new Failure(TOO_OLD);
  }
}

const compiled = compile();
const scriptUrl = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
// The first starts while the WebAssembly is compiled.
const idle = [new Worker(scriptUrl)];

function release(worker: Worker, memoryBytes: number): void {
  if (idle.length < MOST_IDLE && memoryBytes <= MOST_IDLE_BYTES) idle.push(worker);
  else worker.terminate();
}

async function call(name: Name, args: unknown[], listener: Listener): Promise<unknown> {
  const module = await compiled;
  const { signal, onProgress, onFound } = listener;
  signal?.throwIfAborted();
  const worker = idle.pop() ?? new Worker(scriptUrl);

  return new Promise((resolve, reject) => {
    let graceTimer: number | undefined;
    const abandon = (): void => {
      graceTimer = setTimeout(() => worker.terminate(), GRACE_MS);
      reject(new Failure("stopped"));
    };
    const end = (memoryBytes: number): void => {
      clearTimeout(graceTimer);
      signal?.removeEventListener("abort", abandon);
      release(worker, memoryBytes);
    };
    const crash = (message: string): void => {
      end(Infinity);
      reject(new Failure(message));
    };

    signal?.addEventListener("abort", abandon);
    worker.onerror = () => crash(TOO_OLD);
    worker.onmessage = ({ data }: MessageEvent<Message>) => {
      switch (data.kind) {
        case "progress":
          if (!signal?.aborted) onProgress?.(data.progress);
          break;
        case "found":
          if (!signal?.aborted) onFound?.(data.found);
          break;
        case "reply":
          end(data.memoryBytes);
          resolve(data.value);
          break;
        case "fault":
          end(data.memoryBytes);
          reject(new Failure(data.fault.message, data.fault.notes));
          break;
        case "crash":
          crash(data.panic ? `this is a bug in dlx-tools: ${data.panic}` : TOO_LARGE);
      }
    };
    worker.postMessage({ module, name, args } satisfies Call);
  });
}

/** An engine whose calls report to `listener`. */
export function engineFor(listener: Listener): Engine {
  const get =
    (_: Engine, name: Name) =>
    (...args: unknown[]): Promise<unknown> =>
      call(name, args, listener);
  return new Proxy({} as Engine, { get });
}
