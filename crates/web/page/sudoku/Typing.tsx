// What stands beside the grid while a puzzle is typed in.

import type { Verdict } from "engine";
import type { VNode } from "preact";
import type { Store } from "../state/useStore";
import { Button } from "../ui/Button";
import { Card } from "../ui/Card";
import { Select } from "../ui/fields";
import { SIZES } from "./Recipe";
import { emptyGrid, type SudokuState } from "./state";

const SO_FAR: Record<Verdict["solutions"], string> = {
  multiple: "So far it has more than one solution.",
  unique: "It has just one solution.",
  none: "It has no solution, so some given is wrong.",
  unknown: "",
};

interface Props {
  store: Store<SudokuState>;
  verdict: Verdict | undefined;
}

export function Typing({ store: { state, change }, verdict }: Props): VNode {
  const { givens, text } = state.source;
  const size = Math.sqrt(givens.length);
  const isEmpty = text === emptyGrid(size).source.text && givens.every((given) => !given);
  const resize = (size: number): void => change(() => emptyGrid(size));
  return (
    <>
      <div class="actions">
        <Button look="primary" onClick={() => change((it) => ({ ...it, isTyping: false }))}>
          Start playing
        </Button>
      </div>
      <Card title="Type in the givens">
        <p>Go along the rows. Each digit moves on a cell, and so do Space, 0 and Blank.</p>
        <p role="status">{verdict && SO_FAR[verdict.solutions]}</p>
        {isEmpty && <Select label="Size" value={size} choices={SIZES} onChange={resize} />}
      </Card>
    </>
  );
}
