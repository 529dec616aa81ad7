import type { VNode } from "preact";

/** Strokes in a square of 20 units. */
const PATHS = {
  back: "M12.5 4.5 7 10l5.5 5.5",
  close: "M5 5l10 10M15 5 5 15",
  erase: "M7.5 4.5H17v11H7.5L2.5 10zM9.5 7.5l5 5m0-5-5 5",
  file: "M3 15.5v-11h5l1.5 2H17v9z",
  forward: "M7.5 4.5 13 10l-5.5 5.5",
  hint: "M8 17.5h4M7.5 14.5c0-2-2.5-3-2.5-6.5a5 5 0 0 1 10 0c0 3.5-2.5 4.5-2.5 6.5z",
  marks: "M5 5h.1M10 5h.1M15 5h.1M5 10h.1M10 10h.1M15 10h.1M5 15h.1M10 15h.1M15 15h.1",
  new: "M10 4v12M4 10h12",
  paste: "M7 4.5H4.5v13h11v-13H13M7 2.5h6v4H7z",
  pencil: "M3.5 16.5l1-4 9-9 3 3-9 9zM11.5 5.5l3 3",
  print: "M6 7V3h8v4M6 14H3V7h14v7h-3M6 11.5h8V17H6z",
  redo: "M12.5 4l4 4-4 4M16 8H8a4 4 0 0 0 0 8h3",
  share: "M10 12.5V3M6.5 6 10 2.5 13.5 6M4 10v7h12v-7",
  tick: "M4 10.5l4 4 8-9",
  type: "M2.5 5h15v10h-15zM6 8.5h.1M10 8.5h.1M14 8.5h.1M6.5 12h7",
  undo: "M7.5 4l-4 4 4 4M4 8h8a4 4 0 0 1 0 8H9",
  warning: "M10 3l8 14H2zM10 8.5v3.5M10 14.5h.01",
};

export type IconName = keyof typeof PATHS;

/** It only adorns: whatever holds it has words. */
export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class={`icon ${name}`} viewBox="0 0 20 20" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
