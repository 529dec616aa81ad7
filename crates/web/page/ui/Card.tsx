import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Button } from "./Button";
import { Icon } from "./Icon";

interface Props {
  title: string;
  /** It has an icon as well as a colour. */
  tone?: "good" | "bad";
  /** Whether it answers a button, and so must be brought into sight on a small screen. */
  isAskedFor?: boolean;
  onClose?: () => void;
  children?: ComponentChildren;
}

export function Card({ title, tone, isAskedFor, onClose, children }: Props): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (isAskedFor) heading.current?.scrollIntoView({ block: "nearest" });
  }, [isAskedFor]);

  return (
    <div class={`card ${tone ?? ""}`}>
      <div class="card-head">
        {tone && <Icon name={tone === "good" ? "tick" : "warning"} />}
        <h3 ref={heading}>{title}</h3>
        {onClose && <Button look="quiet" icon="close" aria-label="Close" onClick={onClose} />}
      </div>
      {children}
    </div>
  );
}
