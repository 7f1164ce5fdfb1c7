import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { MAX_TANKS, seedProblem } from '../../../index.ts';
import { SMALLEST_HEAT } from '../../../tournament/index.ts';
import { wholeNumber } from '../../panels/whole-number.ts';
import type { Classroom } from '../state/classroom.ts';

const upTo = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, at) => first + at);

export function KindChoice({ classroom }: { classroom: Classroom }): JSX.Element {
  return (
    <label class="select">
      <select
        aria-label="Kind of tournament"
        value={classroom.rules.value.melee ?? 0}
        onChange={({ currentTarget }) => classroom.chooseKind(Number(currentTarget.value) || undefined)}
      >
        <option value={0}>Duels</option>
        {upTo(SMALLEST_HEAT, MAX_TANKS).map((size) => (
          <option key={size} value={size}>{`Melees of ${size}`}</option>
        ))}
      </select>
    </label>
  );
}

/** With one start pair on every arena, there is nothing to choose. */
export function StartsChoice({ classroom }: { classroom: Classroom }): JSX.Element | null {
  const { arenas, starts, melee } = classroom.rules.value;
  const most = Math.max(starts ?? 0, ...arenas.map(({ pairs = [] }) => pairs.length));
  return melee || most === 0 ? null : (
    <label class="select">
      <span>Start pairs</span>
      <select
        value={starts ?? 0}
        onChange={({ currentTarget }) =>
          classroom.changeRules({ starts: Number(currentTarget.value) || undefined })
        }
      >
        <option value={0}>All</option>
        {upTo(1, most).map((count) => (
          <option key={count} value={count}>
            {count === 1 ? 'Only the first' : `The first ${count}`}
          </option>
        ))}
      </select>
    </label>
  );
}

export function SeedChoice({ classroom }: { classroom: Classroom }): JSX.Element {
  /** The text as it was typed, which may be no seed. */
  const typed = useSignal<string | undefined>(undefined);
  const problem = typed.value === undefined ? undefined : seedProblem(wholeNumber(typed.value));

  function type(text: string): void {
    typed.value = text;
    if (!seedProblem(wholeNumber(text))) classroom.changeRules({ seed: wholeNumber(text) || undefined });
  }

  return (
    <>
      <label class="select" title="Another seed gives RAND other numbers, and draws other heats">
        <span>Seed</span>
        <input
          type="text"
          inputMode="numeric"
          maxLength={20}
          size={10}
          value={typed.value ?? classroom.rules.value.seed ?? 0}
          aria-invalid={problem !== undefined}
          onInput={({ currentTarget }) => type(currentTarget.value)}
        />
      </label>
      {problem && (
        <p class="field-problem" role="alert">
          {problem}
        </p>
      )}
    </>
  );
}
