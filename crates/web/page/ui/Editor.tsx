// A text editor that shows what is said of each line below that line.

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { annotate, annotations, type Annotation } from "./annotations";

interface Props {
  label: string;
  /** What it shows while it is empty. */
  prompt: string;
  text: string;
  /** While there are none for this very text, the last ones stay. */
  notes: Annotation[] | undefined;
  takesFocus?: boolean;
  onChange: (text: string) => void;
}

export function Editor(props: Props): VNode {
  const { text, notes } = props;
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView | null>(null);
  const latest = useRef(props);
  latest.current = props;
  /** The text that the editor has, as far as its owner knows. */
  const known = useRef(text);

  useLayoutEffect(() => {
    const { label, prompt, text } = latest.current;
    const tellOwner = EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      if (!docChanged || transactions.some((it) => it.isUserEvent("owner"))) return;
      known.current = state.doc.toString();
      latest.current.onChange(known.current);
    });
    const editor = new EditorView({
      parent: parent.current ?? undefined,
      doc: text,
      extensions: [
        lineNumbers(),
        history(),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        placeholder(prompt),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
        // The tab opens a file that is dropped, whatever its encoding.
        EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files[0]) }),
        annotations,
        tellOwner,
      ],
    });
    view.current = editor;
    return () => editor.destroy();
  }, []);

  useLayoutEffect(() => {
    if (!view.current || text === known.current) return;
    known.current = text;
    const changes = { from: 0, to: view.current.state.doc.length, insert: text };
    view.current.dispatch({ changes, effects: annotate.of([]), userEvent: "owner" });
  }, [text]);

  useLayoutEffect(() => {
    if (notes) view.current?.dispatch({ effects: annotate.of(notes) });
  }, [notes]);

  // A dialog round it opens only after the layout effects, and then moves the focus itself.
  useEffect(() => {
    if (props.takesFocus) view.current?.focus();
  }, [props.takesFocus]);

  return <div class="editor" ref={parent} />;
}
