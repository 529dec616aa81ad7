// A link that holds a puzzle: `#TAB/VERSION/DATA`, where DATA is JSON in zlib and then base64url.
// A browser sends nothing after the `#` to any server.

import * as v from "valibot";
import { Failure } from "../engine/workers";
import { TAB_NAMES, VERSION, type Kind, type TabName } from "./kind";

/** Every browser takes an address of this many characters, though many chats do not. */
const LONGEST_DATA = 60_000;
/** A short link could otherwise unpack to fill the memory. */
const MOST_UNPACKED_BYTES = 4 << 20;

export interface Route {
  tab: TabName;
  /** What follows the tab's name and a slash, if this is a link to a puzzle. */
  shared?: string;
}

export function routeOf(hash: string): Route | undefined {
  const [, name, shared] = /^#(\w+)(?:\/(.*))?$/.exec(hash) ?? [];
  const tab = TAB_NAMES.find((it) => it === name);
  return tab && { tab, shared };
}

/** The `#…` of a text that is just a link to a puzzle, on any copy of this page. */
export function sharedHashIn(text: string): string | undefined {
  const hash = /^[^\s#]*(#\w+\/\d+\/[\w-]+)$/.exec(text.trim())?.[1];
  return hash && routeOf(hash) ? hash : undefined;
}

/** There is none if the puzzle is too large. */
export async function linkTo<T>({ name }: Kind<T>, state: T): Promise<string | undefined> {
  const json = new Blob([JSON.stringify(state)]);
  if (json.size > MOST_UNPACKED_BYTES) return undefined;
  const packed = json.stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const data = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  if (data.length > LONGEST_DATA) return undefined;
  return new URL(`#${name}/${VERSION}/${data}`, location.href).href;
}

/** `shared` is that of a `Route`. */
export async function stateIn<T>({ schema }: Kind<T>, shared: string): Promise<T> {
  const [version, data = ""] = shared.split("/");
  if (Number(version) > VERSION) {
    throw new Failure("That link is from a later version of this page, so it cannot be opened.");
  }
  try {
    v.parse(v.literal(VERSION), Number(version));
    return v.parse(schema, await unpack(data));
  } catch {
    throw new Failure("That link is damaged. It may have been cut short when it was sent.");
  }
}

async function unpack(data: string): Promise<unknown> {
  const binary = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      size += chunk.length;
      if (size > MOST_UNPACKED_BYTES) throw new RangeError("the link unpacks to too much");
      next.enqueue(chunk);
    },
  });
  const json = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(json.pipeThrough(limit)).json();
}
