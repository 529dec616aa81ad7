// A logic puzzle as it is played: the grid, the help, and the clues.

import type { Diagnosis, LogicPuzzle, LogicSteps, Table } from "engine";
import type { ComponentChildren, VNode } from "preact";
import { useReply } from "../engine/useReply";
import { useTask } from "../engine/useTask";
import type { Store } from "../state/useStore";
import { useStateFor } from "../state/useStateFor";
import { Button } from "../ui/Button";
import { Card } from "../ui/Card";
import { Stepper } from "../ui/Stepper";
import { TaskStatus, Trouble } from "../ui/TaskStatus";
import { isForControl, useWindowEvent } from "../ui/useWindowEvent";
import { Clues } from "./Clues";
import { SolutionTable } from "./SolutionTable";
import { Key } from "./Square";
import { Staircase } from "./Staircase";
import { marksOf, stateOf, withClueToggled, withMark, withMarks, type LogicState } from "./state";

type Help =
  { kind: "hint" | "proof"; steps: LogicSteps; index: number } | { kind: "solution"; table: Table };

interface Props {
  store: Store<LogicState>;
  puzzle: LogicPuzzle;
  /** Whether its tab is the one on show. */
  isOpen: boolean;
  isUnique: boolean;
  diagnosis: Diagnosis | undefined;
  /** What is said of the puzzle's faults. */
  children: ComponentChildren;
}

export function Play({ store, puzzle, isOpen, isUnique, diagnosis, children }: Props): VNode {
  const { state, change } = store;
  const { text } = state;
  const marks = marksOf(state, puzzle);
  const { latest: view, value: currentView } = useReply("viewLogic", [text, marks]);
  const task = useTask([text, marks]);
  const [help, setHelp] = useStateFor<Help>([text, marks]);
  const shown = help?.kind === "solution" ? undefined : help;
  const slide = shown?.steps.slides[shown.index];
  const picture = slide?.picture ?? undefined;
  const applied = shown?.steps.applied;

  const hint = (): void => {
    if (applied) change((it) => withMarks(it, puzzle, applied));
    else
      task.start("Looking for a hint", async (engine) =>
        setHelp({ kind: "hint", steps: await engine.hintAtLogic(text, marks), index: 0 }),
      );
  };
  const prove = (): void =>
    task.start("Working out the steps", async (engine) =>
      setHelp({ kind: "proof", steps: await engine.proveLogic(text), index: 0 }),
    );
  const solve = (): void =>
    task.start("Solving", async (engine) =>
      setHelp({ kind: "solution", table: await engine.solveLogic(text) }),
    );

  useWindowEvent("keydown", (event) => {
    if (isOpen && event.key === "Escape" && !isForControl(event)) setHelp(undefined);
  });

  const card = { isAskedFor: true, onClose: () => setHelp(undefined) };
  const toApply = shown?.steps.isMistake ? "Take it out" : "Apply it";
  return (
    <div class="work">
      <div class="stack sheet">
        {puzzle.story && <p dir="auto">{puzzle.story}</p>}
        {puzzle.staircase ? (
          <Staircase
            puzzle={puzzle}
            layout={puzzle.staircase}
            marks={marks}
            picture={picture}
            ruledOut={view?.ruledOut ?? []}
            onMark={
              help?.kind === "proof"
                ? undefined
                : (square, mark) => change((it) => withMark(it, puzzle, square, mark))
            }
          />
        ) : (
          <p class="faint">
            A grid is drawn for two categories or more, up to about 12 of 12. The steps and the
            solution work without one.
          </p>
        )}
        {picture ? (
          <Key lit={picture.lit} />
        ) : (
          puzzle.staircase && <p class="key faint">Press once for a cross, and again for a tick.</p>
        )}
        <div class="row">
          <Button look="quiet" icon="undo" onClick={store.undo}>
            Undo
          </Button>
          <Button look="quiet" icon="redo" onClick={store.redo}>
            Redo
          </Button>
          <Button look="quiet" icon="erase" onClick={() => change(() => stateOf(text))}>
            Start again
          </Button>
        </div>
      </div>
      <div class="panel">
        <div class="actions">
          <Button look="primary" icon="hint" onClick={hint}>
            {applied ? toApply : "Hint"}
          </Button>
          <Button onClick={prove}>All steps</Button>
          <Button onClick={solve}>Solution</Button>
        </div>
        <TaskStatus task={task} />
        <div class="cards" aria-live="polite">
          {shown && slide && (
            <Card {...card} title={titleOf(shown)} tone={shown.steps.isMistake ? "bad" : undefined}>
              {shown.steps.slides.length > 1 && (
                <Stepper
                  noun="step"
                  takesFocus={shown.kind === "proof"}
                  index={shown.index}
                  count={shown.steps.slides.length}
                  onChange={(index) => setHelp({ ...shown, index })}
                />
              )}
              <p class="words">{slide.text}</p>
            </Card>
          )}
          {help?.kind === "solution" && (
            <Card {...card} title={isUnique ? "The solution" : "A solution"}>
              <SolutionTable puzzle={puzzle} table={help.table} />
            </Card>
          )}
          {!help && currentView?.reached && (
            <Card title="Solved" tone="good">
              <SolutionTable puzzle={puzzle} table={currentView.reached} />
            </Card>
          )}
          {children}
          {puzzle.warnings.map(({ line, message }, index) => (
            <Trouble key={index} message={`line ${line}: ${message}`} />
          ))}
        </div>
        <Clues
          clues={puzzle.clues}
          struck={state.struck}
          lit={slide?.clues ?? []}
          diagnosis={diagnosis}
          onToggle={(clue) => change((it) => withClueToggled(it, clue))}
        />
      </div>
    </div>
  );
}

function titleOf({ kind, steps, index }: Extract<Help, { steps: LogicSteps }>): string {
  if (steps.isMistake) return "There is a mistake";
  const label = steps.slides[index]?.label;
  if (kind === "hint" && steps.slides.length === 1) return label ? "Hint" : "No more hints";
  return label ? `Step ${label}` : "The end";
}
