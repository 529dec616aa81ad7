// Keeps the reply to a call up to date with its arguments.

import { useLayoutEffect, useState } from "preact/hooks";
import { useSame } from "../state/useSame";
import type { Functions, Name } from "./protocol";
import { engineFor, Failure } from "./workers";

export interface Reply<T> {
  /** The answer for these very arguments, once it has come. */
  value?: T;
  /** That, or else the answer before it, so that the page does not flicker at each key. */
  latest?: T;
  /** Why the latest call had no answer. */
  failure?: Failure;
}

/** Makes no call while `args` is `undefined`. */
export function useReply<N extends Name>(
  name: N,
  args: Parameters<Functions[N]> | undefined,
): Reply<ReturnType<Functions[N]>> {
  type Value = ReturnType<Functions[N]>;
  const sameArgs = useSame(args);
  const [last, setLast] = useState<{ args: unknown; value?: Value; failure?: Failure }>();

  useLayoutEffect(() => {
    if (!sameArgs) return;
    const controller = new AbortController();
    const { signal } = controller;
    const engine = engineFor({ signal });
    engine[name](...sameArgs).then(
      (value) => setLast({ args: sameArgs, value }),
      (thrown) => {
        if (!signal.aborted) setLast({ args: sameArgs, failure: Failure.of(thrown) });
      },
    );
    return () => controller.abort();
  }, [name, sameArgs]);

  if (!sameArgs || !last) return {};
  const value = last.args === sameArgs ? last.value : undefined;
  return { value, latest: last.value, failure: last.failure };
}
