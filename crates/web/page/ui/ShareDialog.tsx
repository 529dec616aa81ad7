import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { linkTo } from "../state/link";
import type { Store } from "../state/useStore";
import { useStateFor } from "../state/useStateFor";
import { Dialog, Form } from "./Dialog";
import { Checkbox } from "./fields";
import { Trouble } from "./TaskStatus";

interface Props<T> {
  store: Store<T>;
  onClose: () => void;
}

export function ShareDialog<T>({ store: { kind, state }, onClose }: Props<T>): VNode {
  const [hasProgress, setHasProgress] = useState(false);
  const [made, setMade] = useState<{ link: string | undefined }>();
  const [outcome, setOutcome] = useStateFor<string>([made]);
  const field = useRef<HTMLInputElement>(null);

  useEffect(() => {
    const shared = hasProgress ? state : (kind.withoutProgress?.(state) ?? state);
    void linkTo(kind, shared).then((link) => setMade({ link }));
  }, [kind, state, hasProgress]);

  const copy = async (): Promise<void> => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(made?.link ?? "");
      setOutcome("Copied.");
    } catch {
      setOutcome("The browser did not allow that. The link is selected, for you to copy.");
    }
  };

  return (
    <Dialog title="Share this puzzle" onClose={onClose}>
      {made && !made.link ? (
        <Trouble message="This is too large for a link. Send its file instead." />
      ) : (
        <Form
          action="Copy the link"
          onSubmit={() => void copy()}
          beside={<span role="status">{outcome}</span>}
        >
          <p>The link holds the whole puzzle. Nothing is uploaded.</p>
          {location.protocol === "file:" && (
            <p>
              You opened this page from a file. Whoever gets the link can paste it anywhere on their
              own copy of the page.
            </p>
          )}
          <label class="field">
            Link
            <input ref={field} readOnly value={made?.link ?? ""} />
          </label>
          {kind.withoutProgress && (
            <Checkbox label="Include my progress" value={hasProgress} onChange={setHasProgress} />
          )}
        </Form>
      )}
    </Dialog>
  );
}
