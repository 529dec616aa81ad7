import type { VNode } from "preact";

interface Props {
  /** From the libraries, which escape any text of the user's in it. */
  svg: string;
  /** Without one, a screen reader passes over it. */
  label?: string;
}

export function Drawing({ svg, label }: Props): VNode {
  return (
    <span class="drawing" role={label ? "img" : undefined} aria-label={label}>
      <span aria-hidden="true" dangerouslySetInnerHTML={{ __html: svg }} />
    </span>
  );
}
