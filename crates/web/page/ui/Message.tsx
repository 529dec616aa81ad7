import type { VNode } from "preact";
import { sentence } from "./words";

/** A message of the libraries. They put any words that they quote between backticks. */
export function Message({ text }: { text: string }): VNode {
  const pieces = sentence(text).split(/`([^`]+)`/);
  return (
    <span>
      {pieces.map((piece, index) => (index % 2 ? <code key={index}>{piece}</code> : piece))}
    </span>
  );
}
