// The help that is on show, and how a hint goes from one degree to the next.

import type { CheckedEntries, Notes, SudokuHint, SudokuSlide } from "engine";

export type Degree = "technique" | "pattern" | "result";

export type Help =
  /** `index` is that of the slide, for the result. */
  | { kind: "hint"; hint: SudokuHint; degree: Degree; index: number }
  | { kind: "proof"; slides: SudokuSlide[]; index: number }
  | { kind: "check"; checked: CheckedEntries };

export function helpFor(hint: SudokuHint): Help {
  return { kind: "hint", hint, degree: hint.kind === "remark" ? "result" : "technique", index: 0 };
}

/** What the main button does next. With neither `help` nor `notes`, it asks for a hint. */
export interface Next {
  words: string;
  help?: Help;
  notes?: Notes;
}

export function nextOf(help: Help | undefined): Next {
  if (help?.kind !== "hint" || help.hint.kind === "remark") return { words: "Hint" };
  const { hint, degree } = help;
  if (hint.kind === "mistake") {
    if (degree !== "result")
      return { words: "Show the mistake", help: { ...help, degree: "result" } };
    return { words: hint.isInMarks ? "Refill that cell" : "Take it out", notes: hint.mended };
  }
  switch (degree) {
    case "technique":
      return { words: "Show the pattern", help: { ...help, degree: "pattern" } };
    case "pattern":
      return {
        words: "Show the result",
        help: { ...help, degree: "result", index: hint.slides.length - 1 },
      };
    case "result":
      return { words: "Apply it", notes: hint.applied };
  }
}

/** The slides that can be stepped through now. */
export function slidesOf(help: Help): SudokuSlide[] {
  if (help.kind === "proof") return help.slides;
  if (help.kind === "check" || help.degree !== "result") return [];
  return help.hint.kind === "mistake" ? [help.hint.slide] : help.hint.slides;
}

/** The picture that takes the place of the player's grid, if any does. */
export function pictureOf(help: Help | undefined): string | undefined {
  if (!help || help.kind === "check") return undefined;
  if (help.kind === "hint" && help.hint.kind === "steps" && help.degree === "pattern") {
    return help.hint.pattern;
  }
  return slidesOf(help)[help.index]?.picture;
}
