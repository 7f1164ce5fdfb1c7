import type { JSX } from 'preact';
import { Button } from '../../../../ui/index.ts';
import { MAX_STAT, STATS, type Stat, type Stats } from '../../../rules/view.ts';
import { capitalised } from '../../wording.ts';

const USES: Readonly<Record<Stat, string>> = {
  strength: 'Damage',
  intellect: 'Mage slots',
  piety: 'Priest slots',
  vitality: 'HP and revival',
  agility: 'Accuracy, traps',
  luck: 'Resisting ills',
};

export interface BonusPointsProps {
  readonly points: number;
  readonly base: Readonly<Stats>;
  readonly bonus: Partial<Stats>;
  /** What the chosen class requires. */
  readonly wanted: Partial<Stats>;
  readonly onChange: (bonus: Partial<Stats>) => void;
}

export function BonusPoints({ points, base, bonus, wanted, onChange }: BonusPointsProps): JSX.Element {
  const left = STATS.reduce((rest, stat) => rest - (bonus[stat] ?? 0), points);
  return (
    <fieldset class="bonus-points">
      <legend>
        Bonus points: <span aria-live="polite">{`${left} of ${points} left`}</span>
      </legend>
      {STATS.map((stat) => {
        const spent = bonus[stat] ?? 0;
        const value = base[stat] + spent;
        const full = value >= MAX_STAT ? `No stat goes above ${MAX_STAT}.` : undefined;
        return (
          <div key={stat}>
            <p>
              {capitalised(stat)}
              {value < (wanted[stat] ?? 0) ? (
                <small class="worse">Class needs {wanted[stat]}</small>
              ) : (
                <small class="muted">{USES[stat]}</small>
              )}
            </p>
            <Button
              label={`Lower ${stat}`}
              icon="subtract"
              iconOnly
              repeats
              disabledBecause={spent === 0 ? 'No bonus point is spent here.' : undefined}
              onClick={() => onChange({ ...bonus, [stat]: spent - 1 })}
            />
            <strong class={spent > 0 ? 'better' : undefined}>{value}</strong>
            <Button
              label={`Raise ${stat}`}
              icon="add"
              iconOnly
              repeats
              disabledBecause={left === 0 ? 'Every bonus point is spent.' : full}
              onClick={() => onChange({ ...bonus, [stat]: spent + 1 })}
            />
          </div>
        );
      })}
    </fieldset>
  );
}
