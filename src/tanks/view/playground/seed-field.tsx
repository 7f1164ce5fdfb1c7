import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { seedProblem } from '../../index.ts';
import { wholeNumber } from '../panels/whole-number.ts';
import type { PlaygroundState } from './playground-state.ts';

/** The seed for `RAND`. A text that is no seed gives way to the last good one when the field is left. */
export function SeedField({ state }: { state: PlaygroundState }): JSX.Element {
  const id = useId();
  const [typed, setTyped] = useState<string>();
  const problem = typed === undefined ? undefined : seedProblem(wholeNumber(typed));

  function onInput({ currentTarget: { value } }: { currentTarget: HTMLInputElement }): void {
    setTyped(value);
    if (!seedProblem(wholeNumber(value))) state.draft.setSeed(wholeNumber(value));
  }

  return (
    <>
      <label class="standalone-seed" title="The same seed gives the same random numbers">
        Seed
        <input
          type="text"
          inputMode="numeric"
          size={10}
          maxLength={20}
          value={typed ?? String(state.seed.value)}
          aria-invalid={problem !== undefined}
          aria-describedby={id}
          onInput={onInput}
          onBlur={() => setTyped(undefined)}
        />
      </label>
      <p id={id} class="field-problem" aria-live="polite">
        {problem}
      </p>
    </>
  );
}
