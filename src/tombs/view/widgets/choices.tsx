import type { JSX } from 'preact';
import { useId } from 'preact/hooks';

interface ChoicesProps<T> {
  readonly legend: string;
  readonly hidesLegend?: boolean;
  readonly options: readonly T[];
  readonly chosen: T;
  readonly labelOf: (option: T) => string;
  readonly onChoose: (option: T) => void;
}

/** Radio buttons, as a row of tiles. */
export function Choices<T extends string | number>(props: ChoicesProps<T>): JSX.Element {
  const { legend, hidesLegend, options, chosen, labelOf, onChoose } = props;
  const name = useId();
  return (
    <fieldset class="choices">
      <legend class={hidesLegend ? 'visually-hidden' : undefined}>{legend}</legend>
      {options.map((option) => (
        <label key={option} class="choice" data-checked={option === chosen}>
          <input type="radio" name={name} checked={option === chosen} onChange={() => onChoose(option)} />
          {labelOf(option)}
        </label>
      ))}
    </fieldset>
  );
}
