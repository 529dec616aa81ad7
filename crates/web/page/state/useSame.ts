import { useRef } from "preact/hooks";

/** The same list as last time if it has the same items, so that it can be compared by identity. */
export function useSame<T extends unknown[] | undefined>(list: T): T {
  const last = useRef(list);
  const isSame =
    list?.length === last.current?.length &&
    list?.every((item, index) => item === last.current?.[index]);
  if (!isSame) last.current = list;
  return last.current;
}
