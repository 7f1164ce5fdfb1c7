import type { JSX } from 'preact';
import { refuse } from '../../../ui/index.ts';
import { inputSizeProblem } from '../../../vm/index.ts';
import { INPUT_ID } from './playground-controller.ts';
import type { PlaygroundState } from './playground-state.ts';
import { SeedField } from './seed-field.tsx';
import { inputCount } from './wording.ts';

/** The numbers that the program reads, as text. Whatever is typed is kept, right or wrong. */
export function InputField({ state }: { state: PlaygroundState }): JSX.Element {
  const { draft } = state;
  const input = state.input.value;
  const problem = typeof input === 'string' ? input : undefined;

  function onInput({ currentTarget: field }: { currentTarget: HTMLTextAreaElement }): void {
    const tooLong = inputSizeProblem(field.value);
    if (tooLong) {
      refuse(`That was not added. ${tooLong}`);
      field.value = draft.input.peek();
    } else {
      draft.setInput(field.value);
    }
  }

  return (
    <div class="standalone-input">
      <div class="standalone-head">
        <h2>
          <label for={INPUT_ID}>Input</label>
        </h2>
        <InputCount state={state} />
      </div>
      <textarea
        id={INPUT_ID}
        value={draft.input.value}
        placeholder="Numbers for the program to read, such as 3 -7 0x1F"
        spellcheck={false}
        autocapitalize="off"
        translate={false}
        aria-invalid={problem !== undefined}
        aria-describedby={`${INPUT_ID}-problem`}
        onInput={onInput}
      />
      <p id={`${INPUT_ID}-problem`} class="field-problem" aria-live="polite">
        {problem}
      </p>
      {state.needsSeed.value && <SeedField state={state} />}
    </div>
  );
}

/** Apart from the field, so that a step does not draw a long input again. */
function InputCount({ state }: { state: PlaygroundState }): JSX.Element | null {
  const input = state.input.value;
  if (typeof input === 'string') return null;
  const read = state.stale.value ? 0 : state.playback.shown.value.frame.cpus[0].inputsRead;
  return <span>{inputCount(input.length, read)}</span>;
}
