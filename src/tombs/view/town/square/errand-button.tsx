import type { JSX } from 'preact';
import { Button } from '../../../../ui/index.ts';
import { outcomeText } from '../../sheet/outcome-text.ts';
import { goldText } from '../../wording.ts';
import type { BuildingProps } from '../building-tabs.tsx';
import { type Errand, isDue, priceOf, refusalOf, runErrand } from './errands.ts';

const LABELS: Readonly<Record<Errand, string>> = {
  cure: 'Cure all',
  claim: 'Claim all',
  identify: 'Identify all',
  equip: 'Equip best',
  rest: 'Heal and rest',
};

/** Runs an errand if it is due, and says what came of it. */
export function runAndReport({ session, say }: BuildingProps, errand: Errand): void {
  if (!isDue(session, errand)) return;
  // A night's healing can take dozens of spells, and the cards show what came of them.
  const news = runErrand(session, errand).filter(({ type }) => !['cast', 'healed', 'used'].includes(type));
  const outcome = errand === 'rest' ? 'The party wakes rested.' : '';
  const leftOver = isDue(session, errand)
    ? `${LABELS[errand]} is not finished. ${refusalOf(session, errand) ?? ''}`
    : '';
  say([outcomeText(session.game, news), outcome, leftOver].filter(Boolean).join(' '));
}

export function ErrandButton(props: BuildingProps & { errand: Errand; isPrimary?: boolean }): JSX.Element {
  const { session, errand, isPrimary } = props;
  const price = priceOf(session, errand);
  return (
    <>
      {price > 0 && (
        <span class="price">
          {errand === 'cure' && 'Up to '}
          {goldText(price)}
        </span>
      )}
      <Button
        label={LABELS[errand]}
        kind={isPrimary ? 'primary' : 'plain'}
        disabledBecause={refusalOf(session, errand)}
        onClick={() => runAndReport(props, errand)}
      />
    </>
  );
}
