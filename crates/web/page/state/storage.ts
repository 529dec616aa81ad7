// Keeps a tab's state in the browser, which may refuse to, or may give back anything.

import * as v from "valibot";
import { VERSION, type Kind } from "./kind";

export interface Loaded<T> {
  state: T;
  /** Whether something was stored, but cannot be read. */
  isDamaged: boolean;
}

function keyOf(name: string): string {
  return `dlx-tools/${name}`;
}

function read(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** The stored state, or else the example. */
export function load<T>({ name, schema, example }: Kind<T>): Loaded<T> {
  const json = read(keyOf(name));
  if (json === null) return { state: example, isDamaged: false };
  const record = v.object({ version: v.literal(VERSION), state: schema });
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), record), json);
  if (!parsed.success) return { state: example, isDamaged: true };
  return { state: parsed.output.state, isDamaged: false };
}

/** Says whether the browser kept it. */
export function save<T>({ name }: Kind<T>, state: T): boolean {
  try {
    localStorage.setItem(keyOf(name), JSON.stringify({ version: VERSION, state }));
    return true;
  } catch {
    return false;
  }
}
