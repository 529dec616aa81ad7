// One stop for the Tab key in a grid of cells, which the arrow keys move.

import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

export interface Place {
  row: number;
  column: number;
}

const ARROWS: Record<string, Place> = {
  ArrowUp: { row: -1, column: 0 },
  ArrowDown: { row: 1, column: 0 },
  ArrowLeft: { row: 0, column: -1 },
  ArrowRight: { row: 0, column: 1 },
};

/** Where an arrow key leads, which may be off the grid. Any other key leads nowhere. */
export function placeAfter(event: KeyboardEvent, { row, column }: Place): Place | undefined {
  const step = ARROWS[event.key];
  if (!step || event.altKey || event.metaKey) return undefined;
  event.preventDefault();
  return { row: row + step.row, column: column + step.column };
}

/** The number of the cell that `element` is in, from its `data-cell`. */
export function cellOf(element: EventTarget | null): number | undefined {
  const cell = element instanceof Element && element.closest("[data-cell]");
  return cell ? Number(cell.getAttribute("data-cell")) : undefined;
}

/** The ref for a grid. While the focus is in that grid, it follows the `cursor`. */
export function useCursor<E extends HTMLElement>(cursor: number): RefObject<E | null> {
  const grid = useRef<E>(null);
  useLayoutEffect(() => {
    if (!grid.current?.contains(document.activeElement)) return;
    grid.current.querySelector<HTMLElement>(`[data-cell="${cursor}"]`)?.focus();
  }, [cursor]);
  return grid;
}
