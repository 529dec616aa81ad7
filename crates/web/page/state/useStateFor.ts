import { useState } from "preact/hooks";
import { useSame } from "./useSame";

type Setter<T> = (next: T | undefined | ((last: T | undefined) => T | undefined)) => void;

/**
 * State that is about `subject`, and is gone once any item of that changes. So an answer is never
 * shown beside a puzzle that it is not for.
 */
export function useStateFor<T>(subject: unknown[]): [T | undefined, Setter<T>, unknown[]] {
  const sameSubject = useSame(subject);
  const [held, setHeld] = useState<{ subject: unknown[]; value: T | undefined }>();
  const valueIn = (it: typeof held): T | undefined =>
    it?.subject === sameSubject ? it.value : undefined;
  const set: Setter<T> = (next) =>
    setHeld((last) => ({
      subject: sameSubject,
      value: next instanceof Function ? next(valueIn(last)) : next,
    }));
  return [valueIn(held), set, sameSubject];
}
