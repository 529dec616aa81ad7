// Tells of a puzzle that has no solution or several, and which clues to look at.

import type { Diagnosis } from "engine";
import type { VNode } from "preact";
import { Card } from "../ui/Card";
import { counted } from "../ui/words";

const AND = new Intl.ListFormat("en-GB", { type: "conjunction" });
const OR = new Intl.ListFormat("en-GB", { type: "disjunction" });

/** A longer list would push the clues out of sight, so it starts folded. */
const FEW_OPEN = 4;

/** `clue 2`, `clues 2 and 5`. */
function named(numbers: number[]): string {
  return `${numbers.length === 1 ? "clue" : "clues"} ${AND.format(numbers.map(String))}`;
}

export function DiagnosisCard({ diagnosis }: { diagnosis: Diagnosis }): VNode {
  const { solutions, mayBeMore, conflict, droppable, redundant, loose, open, helpful } = diagnosis;
  if (solutions === 0) {
    return (
      <Card title="This puzzle has no solution" tone="bad">
        <p>
          {conflict.length === 1
            ? `Nothing can satisfy ${named(conflict)}.`
            : `Nothing can satisfy ${named(conflict)} together.`}{" "}
          {droppable.length > 0
            ? `Without clue ${OR.format(droppable.map(String))}, there would be a solution.`
            : "No single clue can be dropped to mend it."}
        </p>
        <p>Check how each was typed, and how it was read.</p>
      </Card>
    );
  }
  const suspects = [...new Set([...redundant, ...loose])].sort((a, b) => a - b);
  return (
    <Card
      title={`This puzzle has ${counted(solutions, "solution")}${mayBeMore ? " or more" : ""}`}
      tone="bad"
    >
      <p>
        A clue may be missing, or may have been read as saying less than it does.
        {suspects.length > 0 && ` Look at ${named(suspects)}.`}
      </p>
      <details open={open.length <= FEW_OPEN}>
        <summary>What is left open</summary>
        <ul>
          {open.map(({ symbol, with: partners }) => (
            <li key={symbol}>
              <bdi>{symbol}</bdi> may go with <bdi>{OR.format(partners)}</bdi>.
            </li>
          ))}
        </ul>
      </details>
      {helpful && (
        <p>
          One more clue would leave {helpful.leaves === 1 ? "just one" : "fewer"}:{" "}
          <q dir="auto">{helpful.words}</q>
        </p>
      )}
    </Card>
  );
}
