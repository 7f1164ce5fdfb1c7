import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { SourceListing } from '../../../tanks/view/parts/index.ts';
import { refusalOf } from '../../../tombs/rules/view.ts';
import type { InstructionSet } from '../../../vm/index.ts';
import { bytecodeOf, type ScoutProgram } from '../../rules/view.ts';
import type { ProgramChoice, ProgramGroup } from './choices.ts';

interface Props {
  readonly groups: readonly ProgramGroup[];
  readonly chosen: ProgramChoice;
  readonly onChoose: (offer: ProgramChoice) => void;
  readonly set: InstructionSet;
  /** The address of the lessons that teach this kind of program. */
  readonly lessons: string;
  /** Why the chosen one is refused, where there can be more reasons than its errors. */
  readonly problem?: string;
  /** A word for an offer that stands out. */
  readonly tagOf?: (offer: ProgramChoice) => string | false;
}

/** Why the rules would refuse a program, if they would. */
export function problemOf(program: ScoutProgram, set: InstructionSet): string | undefined {
  return refusalOf(() => bytecodeOf(program, set));
}

/** Programs to choose from, beside the text of the chosen one. */
export function ProgramPicker({
  groups,
  chosen,
  onChoose,
  set,
  lessons,
  problem,
  tagOf,
}: Props): JSX.Element {
  const group = useId();
  const choice = (offer: ProgramChoice): JSX.Element => (
    <label key={offer.id} class="choice" data-checked={offer.id === chosen.id}>
      <input type="radio" name={group} checked={offer.id === chosen.id} onChange={() => onChoose(offer)} />
      <span>
        <strong translate={false}>{offer.name}</strong>{' '}
        {tagOf?.(offer) && <span class="tag">{tagOf(offer)}</span>} <small>{offer.summary}</small>
      </span>
    </label>
  );
  return (
    <div class="program-picker">
      <div class="program-racks">
        {groups.map(({ title, programs, isOwn }) => (
          <fieldset key={title}>
            <legend>{title}</legend>
            {programs?.map(choice)}
            {isOwn && programs && (
              <p class="nothing">
                {programs.length === 0 ? 'None yet. Write one' : 'Write or edit one'} in{' '}
                <a href="#/tanks">the arena</a>, or learn how in <a href={lessons}>the academy</a>.
              </p>
            )}
          </fieldset>
        ))}
      </div>
      <div class="program-preview">
        <p class="program-flaw" role="status">
          {problem ?? problemOf(chosen, set)}
        </p>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a panel that scrolls has to be reachable by keyboard */}
        <section key={chosen.id} aria-label={`The text of ${chosen.name}`} tabIndex={0}>
          <SourceListing source={chosen.source} syntax={chosen.syntax} set={set} />
        </section>
      </div>
    </div>
  );
}
