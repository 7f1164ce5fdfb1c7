import type { JSX } from 'preact';
import { Button } from '../../../ui/index.ts';
import { reportOf } from '../sheet/reports.ts';
import { goldText } from '../widgets/naming.ts';
import type { PlaceProps } from './counters.tsx';
import { type Errand, obstacleTo, priceOf, runErrand } from './errands.ts';

const LABELS: Readonly<Record<Errand, string>> = {
  cure: 'Cure all',
  claim: 'Claim all',
  identify: 'Identify all',
  equip: 'Equip best',
  rest: 'Heal and rest',
};

/** Runs errands in turn, and reports on them together. */
export function runErrands({ session, say }: PlaceProps, errands: readonly Errand[]): void {
  const events = errands.flatMap((errand) => runErrand(session, errand));
  // A night's healing can take dozens of spells, and the cards show what came of them.
  const news = events.filter(({ type }) => type !== 'cast' && type !== 'healed' && type !== 'used');
  say(`${reportOf(session.game, news)} ${errands.includes('rest') ? 'The party wakes rested.' : ''}`);
}

export function ErrandButton(props: PlaceProps & { errand: Errand; isPrimary?: boolean }): JSX.Element {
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
        disabledBecause={obstacleTo(session, errand)}
        onClick={() => runErrands(props, [errand])}
      />
    </>
  );
}
