// What each tab keeps, in storage and in links.

import type { GenericSchema } from "valibot";

export const TAB_NAMES = ["sudoku", "logic", "packing", "cover"] as const;
export type TabName = (typeof TAB_NAMES)[number];

/**
 * The version of every tab's state. Storage and links carry it. A later release must still open
 * each earlier version: docs/web.md describes them, and tests/saved.spec.ts has a sample of each.
 */
export const VERSION = 1;

export interface Kind<T> {
  name: TabName;
  /** Anything from storage or from a link must fit this. */
  schema: GenericSchema<unknown, T>;
  /** What the tab first opens on. */
  example: T;
  /** The puzzle alone, if its state also has a player's progress. */
  withoutProgress?: (state: T) => T;
}
