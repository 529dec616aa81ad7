import { useLayoutEffect, useRef } from "preact/hooks";

export function isWithin({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

/** Whether an event is for a field, an editor or a dialog, and not for the tab round it. */
export function isForControl(event: Event): boolean {
  const controls = "dialog, select, [contenteditable], input:not([type=checkbox], [type=range])";
  return isWithin(event, controls);
}

/** Listens wherever the focus is, for as long as there is a `listener`. */
export function useWindowEvent<K extends keyof WindowEventMap>(
  type: K,
  listener: ((event: WindowEventMap[K]) => void) | undefined,
): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const forward = (event: WindowEventMap[K]): void => latest.current?.(event);
    addEventListener(type, forward);
    return () => removeEventListener(type, forward);
  }, [type]);
}
