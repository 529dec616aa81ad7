import type { Verdict } from "engine";
import type { VNode } from "preact";

function wordsFor(verdict: Verdict): string | undefined {
  switch (verdict.solutions) {
    case "unique":
      return verdict.level ?? "one solution";
    case "multiple":
      return "several solutions";
    case "none":
      return "no solution";
    case "unknown":
      return undefined;
  }
}

/** A puzzle's name, and then its level or why it has none. */
export function VerdictTitle(props: { name: string; verdict: Verdict | undefined }): VNode {
  const words = props.verdict && wordsFor(props.verdict);
  return (
    <>
      <bdi>{props.name}</bdi> {words && <span class="badge">{words}</span>}
    </>
  );
}
