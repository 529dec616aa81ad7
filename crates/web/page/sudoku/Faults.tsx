// Tells of a puzzle that has no solution or several, which most often is a slip in typing it.

import type { SudokuDiagnosis, Verdict } from "engine";
import type { VNode } from "preact";
import { Button } from "../ui/Button";
import { Card } from "../ui/Card";

interface Props {
  verdict: Verdict | undefined;
  diagnosis: SudokuDiagnosis | undefined;
  onDiagnose: () => void;
  onEdit: () => void;
}

export function Faults({ verdict, diagnosis, onDiagnose, onEdit }: Props): VNode | null {
  const hasNone = verdict?.solutions === "none";
  if (!hasNone && verdict?.solutions !== "multiple") return null;
  return (
    <Card title={`This puzzle has ${hasNone ? "no solution" : "several solutions"}`} tone="bad">
      <p>{hasNone ? "A given or a rule may be mistyped." : "A given or a rule may be missing."}</p>
      <div class="row">
        <Button onClick={onDiagnose}>Show where</Button>
        <Button onClick={onEdit}>Edit the puzzle</Button>
      </div>
      {diagnosis?.lines.map((line, index) => (
        <p key={index}>{line}</p>
      ))}
    </Card>
  );
}
