// Makes a booklet, shows it, and prints or saves it.

import type { Booklet, BookletOptions } from "engine";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { useTask } from "../engine/useTask";
import type { Engine } from "../engine/workers";
import { Button } from "./Button";
import { Dialog, Form } from "./Dialog";
import { Checkbox, TextField } from "./fields";
import { TaskStatus, Trouble } from "./TaskStatus";

interface Props {
  make: (engine: Engine, options: BookletOptions) => Promise<Booklet>;
  onClose: () => void;
  /** The fields that say which puzzles it has. */
  children?: ComponentChildren;
}

/** The most puzzles in a booklet, as in crates/web/src/booklet.rs. */
export const BOOKLET_SIZES = { min: 1, max: 200, required: true };

export function PrintDialog({ make, onClose, children }: Props): VNode {
  const [title, setTitle] = useState("");
  const [solutions, setSolutions] = useState(true);
  const [booklet, setBooklet] = useState<Booklet>();
  const task = useTask([]);
  const submit = (): void =>
    task.start("Making the booklet", async (engine) =>
      setBooklet(await make(engine, { title, solutions })),
    );

  return (
    <Dialog title="Print a booklet" isWide={booklet !== undefined} onClose={onClose}>
      {booklet ? (
        <Preview booklet={booklet} onBack={() => setBooklet(undefined)} />
      ) : (
        <Form action="Make the booklet" onSubmit={submit}>
          {children}
          <TextField label="Title" value={title} placeholder="Optional" onChange={setTitle} />
          <Checkbox label="Answers at the back" value={solutions} onChange={setSolutions} />
        </Form>
      )}
      <TaskStatus task={task} />
    </Dialog>
  );
}

function Preview({ booklet, onBack }: { booklet: Booklet; onBack: () => void }): VNode {
  const { html, remarks } = booklet;
  const frame = useRef<HTMLIFrameElement>(null);
  const buttons = useRef<HTMLDivElement>(null);
  const url = useMemo(() => URL.createObjectURL(new Blob([html], { type: "text/html" })), [html]);
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  useEffect(() => buttons.current?.querySelector("button")?.focus(), []);

  return (
    <div class="stack">
      <div class="row" ref={buttons}>
        <Button look="primary" icon="print" onClick={() => frame.current?.contentWindow?.print()}>
          Print
        </Button>
        <a class="button plain" href={url} download="booklet.html">
          Save as a file
        </a>
        <Button onClick={onBack}>Back</Button>
      </div>
      {remarks.map((remark) => (
        <Trouble key={remark} message={remark} />
      ))}
      <iframe
        ref={frame}
        class="booklet"
        title="The booklet"
        sandbox="allow-same-origin allow-modals"
        srcdoc={html}
      />
    </div>
  );
}
