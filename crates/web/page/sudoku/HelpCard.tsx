import type { SudokuSlide } from "engine";
import type { VNode } from "preact";
import { Card } from "../ui/Card";
import { Stepper } from "../ui/Stepper";
import { capitalised } from "../ui/words";
import { slidesOf, type Help } from "./help";

interface Props {
  help: Help;
  onChange: (help: Help | undefined) => void;
}

export function HelpCard({ help, onChange }: Props): VNode {
  const card = { isAskedFor: true, onClose: () => onChange(undefined) };
  if (help.kind === "check") {
    const { wrong, text } = help.checked;
    return wrong.length > 0 ? (
      <Card {...card} title="Not quite" tone="bad">
        <p>{text}</p>
      </Card>
    ) : (
      <Card {...card} title="No mistakes" tone="good">
        <p>{text}</p>
      </Card>
    );
  }

  const hint = help.kind === "hint" ? help.hint : undefined;
  const slides = slidesOf(help);
  const slide = slides[help.index];
  if (hint?.kind === "mistake") {
    return (
      <Card {...card} title="There is a mistake" tone="bad">
        {slide ? (
          <Words slide={slide} />
        ) : (
          <p>
            {hint.isInMarks
              ? "The pencil marks of one cell leave out the digit that belongs there."
              : "One of your digits is wrong."}{" "}
            Can you find it?
          </p>
        )}
      </Card>
    );
  }

  const { technique, meaning } = slide ?? hint?.slides.at(-1) ?? {};
  const isByDegrees = help.kind === "hint" && hint?.kind === "steps";
  const fallback = help.kind === "proof" ? "The end" : "No more hints";
  return (
    <Card {...card} title={technique ? capitalised(technique) : fallback}>
      {slides.length > 1 && (
        <>
          <Stepper
            noun="step"
            takesFocus={help.kind === "proof"}
            index={help.index}
            count={slides.length}
            onChange={(index) => onChange({ ...help, index })}
          />
          <p class="faint">
            Step {help.index + 1} of {slides.length}
          </p>
        </>
      )}
      {slide && <Words slide={slide} />}
      {meaning && <p class={slide ? "faint" : ""}>{meaning}</p>}
      {isByDegrees && help.degree === "pattern" && (
        <p>The pattern is on the grid. What follows from it?</p>
      )}
    </Card>
  );
}

/** The library has escaped any text of the user's in them. */
function Words({ slide }: { slide: SudokuSlide }): VNode {
  return <div class="words" dangerouslySetInnerHTML={{ __html: slide.words }} />;
}
