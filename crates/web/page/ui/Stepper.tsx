import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Button } from "./Button";

interface Props {
  /** What it goes through, such as "step". */
  noun: string;
  /** From 0. */
  index: number;
  count: number;
  onChange: (index: number) => void;
  /** What Next does at the end, if more can be had. */
  onMore?: () => void;
  /** Whether it takes the focus at first, so that the arrow keys step. */
  takesFocus?: boolean;
}

export function Stepper({ noun, index, count, onChange, onMore, takesFocus }: Props): VNode {
  const stepper = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const next = stepper.current?.lastElementChild;
    if (takesFocus && next instanceof HTMLElement) next.focus({ preventScroll: true });
  }, [takesFocus]);

  const back = index > 0 ? () => onChange(index - 1) : undefined;
  const next = index + 1 < count ? () => onChange(index + 1) : onMore;
  const onKeyDown = (event: KeyboardEvent): void => {
    // The slider takes the arrow keys for itself.
    if (event.target instanceof HTMLInputElement) return;
    if (event.key === "ArrowLeft") back?.();
    if (event.key === "ArrowRight") next?.();
  };
  return (
    <div ref={stepper} class="stepper" onKeyDown={onKeyDown}>
      <Button icon="back" aria-label={`Previous ${noun}`} onClick={back} />
      <input
        type="range"
        aria-label={`Go to a ${noun}`}
        min={1}
        max={count}
        value={index + 1}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber - 1)}
      />
      <Button icon="forward" aria-label={`Next ${noun}`} onClick={next} />
    </div>
  );
}
