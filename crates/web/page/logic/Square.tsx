// One square of the staircase, and the key to the shapes that it may have.

import type { LitSquare } from "engine";
import type { VNode } from "preact";
import { CROSS, TICK } from "./state";

const ROLES: Record<LitSquare["role"], string> = {
  new: "new",
  premise: "what the step rests on",
  wrong: "wrong",
  earlier: "earlier",
};

interface Props {
  square: number;
  /** The two symbols that meet in it. */
  pair: string;
  mark: string;
  isRuledOut: boolean;
  light: LitSquare | undefined;
  isCursor: boolean;
  /** The classes that say which of its sides are thick. */
  edges: (string | false)[];
}

export function Square(props: Props): VNode {
  const { square, pair, mark, isRuledOut, light, isCursor, edges } = props;
  const blank = isRuledOut ? "ruled out" : "blank";
  const state = { [TICK]: "tick", [CROSS]: "cross" }[mark] ?? blank;
  const clash = mark === TICK && isRuledOut && "clash";
  const supposed = light?.supposed && "supposed";
  const classes = [state.replace(" ", "-"), clash, light?.role, supposed, ...edges];
  const words = [state, clash && "beside another tick", light && ROLES[light.role], supposed];
  return (
    <td
      role="gridcell"
      data-cell={square}
      class={`square ${classes.filter(Boolean).join(" ")}`}
      tabIndex={isCursor ? 0 : -1}
      aria-label={`${pair}: ${words.filter(Boolean).join(", ")}`}
    />
  );
}

/** What the shapes of the squares that are lit mean. */
export function Key({ lit }: { lit: LitSquare[] }): VNode {
  const roles = (["new", "premise", "wrong"] as const).filter((role) =>
    lit.some((it) => it.role === role),
  );
  return (
    <p class="key faint" aria-hidden="true">
      {roles.map((role) => (
        <span key={role}>
          <span class={`square ${role}`} /> {ROLES[role]}
        </span>
      ))}
      {lit.some(({ supposed }) => supposed) && (
        <span>
          <span class="square supposed" /> only supposed
        </span>
      )}
    </p>
  );
}
