import type { ButtonHTMLAttributes, ComponentChildren, VNode } from "preact";
import { Icon, type IconName } from "./Icon";

interface Props extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, "onClick"> {
  look?: "primary" | "plain" | "quiet";
  icon?: IconName;
  /** Without this it is shown as out of use, but keeps the focus, which `disabled` would drop. */
  onClick: (() => void) | undefined;
  children?: ComponentChildren;
}

export function Button({ look = "plain", icon, onClick, children, ...rest }: Props): VNode {
  return (
    <button
      type="button"
      class={`button ${look}`}
      aria-disabled={onClick ? undefined : true}
      onClick={() => onClick?.()}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children && <span>{children}</span>}
    </button>
  );
}
