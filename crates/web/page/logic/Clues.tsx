import type { Clue, Diagnosis } from "engine";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Checkbox } from "../ui/fields";

interface Props {
  clues: Clue[];
  /** As formal clues. */
  struck: string[];
  /** By number. */
  lit: number[];
  diagnosis: Diagnosis | undefined;
  onToggle: (clue: Clue) => void;
}

/** What a diagnosis holds against a clue. */
function faultOf(number: number, diagnosis: Diagnosis | undefined): string | undefined {
  if (diagnosis?.conflict.includes(number)) return "clashes";
  if (diagnosis?.redundant.includes(number)) return "adds nothing";
  if (diagnosis?.loose.includes(number)) return "may say too little";
  return undefined;
}

/** What a clue was taken to mean, in English if it can be worded, and as a formal clue. */
export function readingOf({ reading, formal }: Clue): string {
  return reading ? `${reading}  [ ${formal} ]` : formal;
}

export function Clues({ clues, struck, lit, diagnosis, onToggle }: Props): VNode {
  const [wantsReadings, setWantsReadings] = useState(false);
  return (
    <div class="clues">
      <div class="row apart">
        <h3>Clues</h3>
        <Checkbox
          label="Show how each was read"
          value={wantsReadings}
          onChange={setWantsReadings}
        />
      </div>
      {clues.length === 0 && <p class="faint">There are none yet.</p>}
      <ol>
        {clues.map((clue, index) => {
          const { number, words } = clue;
          const fault = faultOf(number, diagnosis);
          const isLit = lit.includes(number);
          return (
            <li key={index} class={`${isLit ? "lit" : ""} ${fault ? "at-fault" : ""}`}>
              <button
                type="button"
                title="Strike it out, or bring it back"
                aria-pressed={struck.includes(clue.formal)}
                onClick={() => onToggle(clue)}
              >
                <b>{number}.</b> <bdi>{words}</bdi>
              </button>
              {isLit && <span class="badge">this step</span>}
              {fault && <span class="badge bad">{fault}</span>}
              {(wantsReadings || fault) && <p class="reading">Read as: {readingOf(clue)}</p>}
            </li>
          );
        })}
      </ol>
    </div>
  );
}
