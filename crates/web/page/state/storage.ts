// Keeps a tab's state in the browser, which may refuse to, or may give back anything.

import * as v from "valibot";
import { VERSION, type Kind } from "./kind";

export interface Loaded<T> {
  state: T;
  /** The puzzle that it took the place of. */
  displaced: T | undefined;
  /** Whether something was stored, but cannot be read. */
  isDamaged: boolean;
}

/**
 * Windows share `localStorage`, so each also keeps its own game in `sessionStorage`. A reload finds
 * that, and a new window finds the game that was last played in any.
 */
const AREAS = ["sessionStorage", "localStorage"] as const;

function keyOf(name: string): string {
  return `dlx-tools/${name}`;
}

function displacedKeyOf(name: string): string {
  return `${keyOf(name)}/displaced`;
}

function read(key: string): string | null {
  try {
    return sessionStorage.getItem(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Says whether every area took it. */
function write(key: string, state: unknown): boolean {
  const json = JSON.stringify({ version: VERSION, state });
  const results = AREAS.map((area) => {
    try {
      window[area].setItem(key, json);
      return true;
    } catch {
      return false;
    }
  });
  return results.every(Boolean);
}

function parse<T>({ schema }: Kind<T>, json: string | null): T | undefined {
  const record = v.object({ version: v.literal(VERSION), state: schema });
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), record), json);
  return parsed.success ? parsed.output.state : undefined;
}

/** The stored state, or else the example. */
export function load<T>(kind: Kind<T>): Loaded<T> {
  const json = read(keyOf(kind.name));
  const state = parse(kind, json);
  return {
    state: state ?? kind.example,
    displaced: parse(kind, read(displacedKeyOf(kind.name))),
    isDamaged: json !== null && state === undefined,
  };
}

/** Says whether the browser kept it. */
export function save<T>({ name }: Kind<T>, state: T): boolean {
  return write(keyOf(name), state);
}

export function saveDisplaced<T>({ name }: Kind<T>, state: T): void {
  write(displacedKeyOf(name), state);
}
