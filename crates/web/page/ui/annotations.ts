// Errors, warnings and readings, as the editor draws them.

import { StateEffect, StateField, type Range, type Text } from "@codemirror/state";
import { Decoration, EditorView, WidgetType, type DecorationSet } from "@codemirror/view";
import type { Note } from "engine";
import { h, render } from "preact";
import { Message } from "./Message";
import { sentence } from "./words";

export interface Annotation {
  kind: "error" | "warning" | "reading";
  /** From 1. */
  line: number;
  /** It starts the words, so that their kind is not told by colour alone. */
  label: string;
  words: string;
  /** The text to underline, and the character at which it starts, from 1. */
  place?: { column: number; quote: string };
}

export function annotationsOf(kind: "error" | "warning", notes: Note[]): Annotation[] {
  return notes.map(({ line, column, quote, message, help }) => ({
    kind,
    line,
    label: kind === "error" ? "Error" : "Warning",
    words: help ? `${sentence(message)} ${sentence(help)}` : sentence(message),
    place: { column, quote },
  }));
}

class Remark extends WidgetType {
  private readonly annotation: Annotation;

  constructor(annotation: Annotation) {
    super();
    this.annotation = annotation;
  }

  override eq({ annotation: { label, words } }: Remark): boolean {
    return label === this.annotation.label && words === this.annotation.words;
  }

  override toDOM(): HTMLElement {
    const { kind, label, words } = this.annotation;
    const remark = document.createElement("div");
    remark.className = `remark ${kind}`;
    render(
      [h("b", null, `${label}: `), kind === "reading" ? words : h(Message, { text: words })],
      remark,
    );
    return remark;
  }
}

function decorate(text: Text, annotation: Annotation): Range<Decoration>[] {
  const line = text.line(Math.min(Math.max(annotation.line, 1), text.lines));
  const widget = new Remark(annotation);
  const ranges = [Decoration.widget({ widget, block: true, side: 1 }).range(line.to)];
  const { place, kind } = annotation;
  if (place?.quote) {
    // A character may take two units here, and the engine does not count invisible ones. So the
    // quote is at its column or later.
    const start = line.text.indexOf(place.quote, place.column - 1);
    const underline = Decoration.mark({ class: `underlined ${kind}` });
    const from = line.from + start;
    if (start >= 0) ranges.push(underline.range(from, from + place.quote.length));
  }
  return ranges;
}

/** Replaces all the annotations. */
export const annotate = StateEffect.define<Annotation[]>();

export const annotations = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(decorations, { changes, effects, newDoc }) {
    const fresh = effects.findLast((effect) => effect.is(annotate));
    if (!fresh) return decorations.map(changes);
    const ranges = fresh.value.flatMap((annotation) => decorate(newDoc, annotation));
    return Decoration.set(ranges, true);
  },
  provide: (field) => EditorView.decorations.from(field),
});
