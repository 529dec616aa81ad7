import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./Button";

interface Props {
  title: string;
  isWide?: boolean;
  onClose: () => void;
  children: ComponentChildren;
}

/** It is open for as long as it is rendered. The browser keeps the focus inside it. */
export function Dialog({ title, isWide, onClose, children }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    // The focus goes back once the dialog has gone, since until then the page is inert.
    return () => queueMicrotask(() => opener instanceof HTMLElement && opener.focus());
  }, []);
  return (
    <dialog ref={dialog} class={isWide ? "wide" : ""} aria-labelledby={titleId} onClose={onClose}>
      <h2 id={titleId}>{title}</h2>
      {children}
      <div class="dialog-close">
        <Button look="quiet" icon="close" aria-label="Close" onClick={onClose} />
      </div>
    </dialog>
  );
}

interface FormProps {
  /** The words on its button. */
  action: string;
  onSubmit: () => void;
  /** Other buttons. */
  beside?: ComponentChildren;
  children: ComponentChildren;
}

/** Fields and their button. The browser checks the fields first. */
export function Form({ action, onSubmit, beside, children }: FormProps): VNode {
  const submit = (event: Event): void => {
    event.preventDefault();
    onSubmit();
  };
  return (
    <form class="stack" onSubmit={submit}>
      {children}
      <div class="row">
        <button class="button primary">{action}</button>
        {beside}
      </div>
    </form>
  );
}
