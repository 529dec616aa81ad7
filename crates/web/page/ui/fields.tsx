// Controls with their labels.

import type { VNode } from "preact";
import { useId } from "preact/hooks";

interface FieldProps<T> {
  label: string;
  value: T;
  onChange: (value: T) => void;
}

/** Each is a value and its words. */
export type Choices<T> = readonly (readonly [T, string])[];

interface ChoiceProps<T> extends FieldProps<T> {
  choices: Choices<T>;
}

/** The numbers from `least` to `most`. */
export function numbers(least: number, most: number): Choices<number> {
  return Array.from({ length: most - least + 1 }, (_, index) => [
    least + index,
    `${least + index}`,
  ]);
}

export function Select<T>({ label, value, choices, onChange }: ChoiceProps<T>): VNode {
  const id = useId();
  const choose = (index: number): void => {
    const choice = choices[index];
    if (choice) onChange(choice[0]);
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} onChange={(event) => choose(event.currentTarget.selectedIndex)}>
        {choices.map(([choice, words]) => (
          <option key={words} selected={choice === value}>
            {words}
          </option>
        ))}
      </select>
    </div>
  );
}

/** A few choices, side by side. */
export function Radios<T>({ label, value, choices, onChange }: ChoiceProps<T>): VNode {
  const name = useId();
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="row">
        {choices.map(([choice, words]) => (
          <label key={words} class="choice">
            <input
              type="radio"
              name={name}
              checked={choice === value}
              onChange={() => onChange(choice)}
            />
            {words}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Checkbox({ label, value, onChange }: FieldProps<boolean>): VNode {
  return (
    <label class="choice">
      <input
        type="checkbox"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

interface TextProps extends FieldProps<string> {
  placeholder?: string;
  /** With this, it is for a whole number. A `Form` is not sent until it has one, or is empty. */
  range?: { min: number; max: number; required?: boolean };
}

export function TextField({ label, value, placeholder, range, onChange }: TextProps): VNode {
  return (
    <label class="field">
      {label}
      <input
        {...(range ? { type: "number", ...range } : { type: "text" })}
        value={value}
        placeholder={placeholder}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
