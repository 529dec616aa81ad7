// Tells of a puzzle that has no solution or several, which most often is a slip in typing it.

import type { Verdict } from "engine";
import type { VNode } from "preact";
import { useTask } from "../engine/useTask";
import type { Document } from "../state/useDocument";
import { useStateFor } from "../state/useStateFor";
import { Button } from "../ui/Button";
import { Card } from "../ui/Card";
import { TaskStatus } from "../ui/TaskStatus";
import type { SudokuState } from "./state";

interface Props {
  document: Document<SudokuState>;
  verdict: Verdict | undefined;
}

export function Faults({ document, verdict }: Props): VNode | null {
  const { source } = document.state;
  const task = useTask([source]);
  const [report, setReport] = useStateFor<string>([source]);
  const hasNone = verdict?.solutions === "none";
  if (!hasNone && verdict?.solutions !== "multiple") return null;

  const explain = (): void =>
    task.start("Examining", async (engine) => setReport(await engine.reportOnSudoku(source)));
  const edit = (): void => document.change((state) => ({ ...state, isTyping: true }));
  return (
    <Card title={`This puzzle has ${hasNone ? "no solution" : "several solutions"}`} tone="bad">
      <p>{hasNone ? "A given or a rule may be mistyped." : "A given or a rule may be missing."}</p>
      <div class="row">
        <Button onClick={explain}>Show why</Button>
        <Button onClick={edit}>Edit the givens</Button>
      </div>
      <TaskStatus task={task} />
      {report && <pre tabIndex={0}>{report}</pre>}
    </Card>
  );
}
