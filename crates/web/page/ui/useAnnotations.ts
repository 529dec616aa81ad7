import type { Note } from "engine";
import { useMemo } from "preact/hooks";
import type { Reply } from "../engine/useReply";
import { annotationsOf, type Annotation } from "./annotations";

/** The errors or the warnings of a text that was read, and any that `more` makes of its puzzle. */
export function useAnnotations<T extends { warnings: Note[] }>(
  { value, failure }: Reply<T>,
  more?: (value: T) => Annotation[],
): Annotation[] | undefined {
  return useMemo(() => {
    if (value) return [...annotationsOf("warning", value.warnings), ...(more?.(value) ?? [])];
    return failure && annotationsOf("error", failure.notes);
  }, [value, failure, more]);
}
