// Picks pieces from the built-in sets.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useReply } from "../engine/useReply";
import type { Store } from "../state/useStore";
import { Button } from "../ui/Button";
import { Drawing } from "../ui/Drawing";
import { Checkbox, Select } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { capitalised } from "../ui/words";
import { COPIES, SETS, type PackingState, type Picked, type SetName } from "./state";

export function PiecePicker({ store }: { store: Store<PackingState> }): VNode {
  const { state, change } = store;
  const [chosenSet, chooseSet] = useState<SetName>();
  const set = chosenSet ?? state.picks[0]?.set ?? SETS[0];
  const pickFrom = (set: SetName): Picked =>
    state.picks.find((it) => it.set === set) ?? { set, names: [], copies: "x1" };
  const pick = pickFrom(set);
  // Any board will do, to have the set's pieces drawn.
  const pieces = useReply("readPacking", [`pieces: ${set}\nboard: 1x1`]).value?.pieces ?? [];
  const allNames = pieces.map(({ name }) => name);

  const update = (fields: Partial<Picked>): void => {
    chooseSet(set);
    const picks = SETS.map((it) => (it === set ? { ...pick, ...fields } : pickFrom(it)));
    const kept = picks.filter((it) => it.names.length > 0 || it.set === set);
    change((it) => ({ ...it, picks: kept }));
  };
  const toggle = (name: string): void =>
    update({ names: allNames.filter((it) => pick.names.includes(it) !== (it === name)) });
  const wordsFor = (set: SetName): string => {
    const count = pickFrom(set).names.length;
    return count > 0 ? `${capitalised(set)} (${count})` : capitalised(set);
  };

  return (
    <div class="stack">
      <h3>Pieces</h3>
      <div class="fields">
        <Select
          label="Set"
          value={set}
          choices={SETS.map((it) => [it, wordsFor(it)])}
          onChange={chooseSet}
        />
        <Select
          label="Use each"
          value={pick.copies}
          choices={COPIES}
          onChange={(copies) => update({ copies })}
        />
      </div>
      <div class="pieces" role="group" aria-label={capitalised(set)}>
        {pieces.map(({ name, picture }) => (
          <button
            key={name}
            type="button"
            aria-label={`Piece ${name}`}
            aria-pressed={pick.names.includes(name)}
            onClick={() => toggle(name)}
          >
            <Drawing svg={picture} />
            <b>{name}</b>
            {pick.names.includes(name) && <Icon name="tick" />}
          </button>
        ))}
      </div>
      <div class="row">
        <Button onClick={() => update({ names: allNames })}>Pick all</Button>
        <Button onClick={() => update({ names: [] })}>Pick none</Button>
        {state.board.length === 1 && (
          <Checkbox
            label="Pieces may be turned over"
            value={state.flips}
            onChange={(flips) => change((it) => ({ ...it, flips }))}
          />
        )}
      </div>
    </div>
  );
}
