import type { JSX } from 'preact';
import type { Game, Hero, Item } from '../../../rules/view.ts';
import {
  accuracyOf,
  armourOf,
  damageRange,
  displacedBy,
  gainFrom,
  PARTY_SIZE,
  potencyOf,
  STATS,
  statOf,
  swingsOf,
  wearing,
} from '../../../rules/view.ts';
import type { Session } from '../../session.ts';
import { itemName, listed, namesOf, STAT_LABELS, signed } from '../../wording.ts';

const TRENDS = [
  { tone: 'worse', icon: '▼' },
  { tone: undefined, icon: '◆' },
  { tone: 'better', icon: '▲' },
] as const;

function numbersOf(game: Game, hero: Hero, casts: boolean): { name: string; text: string; worth: number }[] {
  const range = damageRange(game, hero);
  const potency = casts ? potencyOf(game, hero) : 0;
  const plain: [string, number][] = [
    ['Armour', armourOf(game, hero)],
    ['Accuracy', accuracyOf(game, hero)],
    ['Swings', swingsOf(game, hero)],
    ...STATS.map((stat): [string, number] => [STAT_LABELS[stat], statOf(game, hero, stat)]),
  ];
  return [
    { name: 'Damage', text: range?.join('–') ?? 'fists', worth: range ? range[0] + range[1] : 0 },
    { name: 'Spell power', text: `${signed(potency)}%`, worth: potency },
    ...plain.map(([name, worth]) => ({ name, text: `${worth}`, worth })),
  ];
}

/** What wearing an item would change. */
export function GearChange({
  session,
  hero,
  item,
}: {
  session: Session;
  hero: Hero;
  item: Item;
}): JSX.Element {
  const { game } = session;
  const casts = hero.spells.length > 0;
  const before = numbersOf(game, hero, casts);
  const changes = numbersOf(game, wearing(game, hero, item), casts)
    .map((after, i) => ({ after, was: before[i] }))
    .filter(({ after, was }) => after.text !== was.text);
  const displaced = displacedBy(game, hero, item).map((belonging) => itemName(game, belonging));
  return (
    <p class="changes">
      {changes.map(({ after, was }) => (
        <span key={after.name} class={TRENDS[1 + Math.sign(after.worth - was.worth)].tone}>
          {TRENDS[1 + Math.sign(after.worth - was.worth)].icon} {after.name} {was.text} → {after.text}{' '}
        </span>
      ))}
      {displaced.length > 0 && (
        <span class="muted">
          {changes.length > 0 ? 'in place of' : 'Same numbers as'} {listed(displaced)}
        </span>
      )}
    </p>
  );
}

/** Names the heroes for whom an item is an upgrade, if any. */
export function UpgradeFor({ session, item }: { session: Session; item: Item }): JSX.Element | null {
  const { game } = session;
  const gainers = game.members.filter((hero) => gainFrom(game, hero, item) > 0);
  if (gainers.length === 0) return null;
  return <p class="upgrade">Upgrade for {gainers.length === PARTY_SIZE ? 'everyone' : namesOf(gainers)}</p>;
}
