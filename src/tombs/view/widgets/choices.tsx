import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';

interface ChoiceProps {
  readonly name: string;
  readonly checked: boolean;
  readonly title?: string;
  /** For screen readers, if its children do not name it. */
  readonly label?: string;
  readonly onChange: () => void;
  readonly children: ComponentChildren;
}

/** A radio button, as a tile. */
export function Choice({ title, label, children, ...input }: ChoiceProps): JSX.Element {
  return (
    <label class="choice" data-checked={input.checked} title={title}>
      <input type="radio" aria-label={label} {...input} />
      {children}
    </label>
  );
}

interface ChoicesProps<T> {
  readonly legend: string;
  readonly hidesLegend?: boolean;
  readonly options: readonly T[];
  readonly chosen: T;
  readonly labelOf: (option: T) => string;
  readonly onChoose: (option: T) => void;
}

export function Choices<T extends string | number>(props: ChoicesProps<T>): JSX.Element {
  const { legend, hidesLegend, options, chosen, labelOf, onChoose } = props;
  const name = useId();
  return (
    <fieldset class="choices">
      <legend class={hidesLegend ? 'visually-hidden' : undefined}>{legend}</legend>
      {options.map((option) => (
        <Choice key={option} name={name} checked={option === chosen} onChange={() => onChoose(option)}>
          {labelOf(option)}
        </Choice>
      ))}
    </fieldset>
  );
}
