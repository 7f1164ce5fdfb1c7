import type { JSX } from 'preact';
import { damageOf } from '../../../rules/battle/damage.ts';
import { gainFrom } from '../../../rules/camp/equipping.ts';
import { extremesOf, STATS } from '../../../rules/definitions/basics.ts';
import type { Item } from '../../../rules/definitions/items.ts';
import { displacedBy } from '../../../rules/heroes/belongings.ts';
import { PARTY_SIZE } from '../../../rules/heroes/condition.ts';
import {
  accuracyOf,
  armourOf,
  attackPowerOf,
  gearOf,
  potencyOf,
  statOf,
  swingsOf,
  wornIn,
} from '../../../rules/heroes/stats.ts';
import type { Hero } from '../../../rules/state/components.ts';
import type { Game } from '../../../rules/state/game.ts';
import type { Session } from '../../session.ts';
import { itemName, listed, namesOf, STAT_MARKS, signed } from '../../wording.ts';

const TRENDS = [
  { tone: 'worse', mark: '▼' },
  { tone: undefined, mark: '◆' },
  { tone: 'better', mark: '▲' },
] as const;

/** The least and the most that one hit does to a foe with no resistances, for a hero with a weapon. */
export function damageRange(game: Game, hero: Hero): number[] | undefined {
  const notation = wornIn(game, hero, 'weapon')?.roll;
  const blow = {
    base: attackPowerOf(game, hero),
    strength: hero.stats.strength,
    modifiers: gearOf(game, hero),
  };
  return (
    notation &&
    extremesOf(notation).map((each) => damageOf({ ...blow, roll: each, factorFor: () => 1 }).total)
  );
}

/** A stand-in with the item on, so that the rules can work out its numbers without changing the hero. */
function wearing(game: Game, hero: Hero, item: Item): Hero {
  const { id, heroClass, level, stats, armour, accuracy, haste } = hero;
  const displaced = displacedBy(game, hero, item);
  const items = hero.items.filter((belonging) => !displaced.includes(belonging));
  items.push({ uid: 0, item: item.name, known: true, worn: true, used: 0 });
  return { id, heroClass, level, stats, armour, accuracy, haste, items } as Hero;
}

function measuresOf(game: Game, hero: Hero, casts: boolean): { name: string; text: string; worth: number }[] {
  const range = damageRange(game, hero);
  const potency = casts ? potencyOf(game, hero) : 0;
  const plain: [string, number][] = [
    ['Armour', armourOf(game, hero)],
    ['Accuracy', accuracyOf(game, hero)],
    ['Swings', swingsOf(game, hero)],
    ...STATS.map((stat): [string, number] => [STAT_MARKS[stat], statOf(game, hero, stat)]),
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
  const before = measuresOf(game, hero, casts);
  const changes = measuresOf(game, wearing(game, hero, item), casts)
    .map((after, i) => ({ after, was: before[i] }))
    .filter(({ after, was }) => after.text !== was.text);
  const displaced = displacedBy(game, hero, item).map((belonging) => itemName(game, belonging));
  return (
    <p class="changes">
      {changes.map(({ after, was }) => (
        <span key={after.name} class={TRENDS[1 + Math.sign(after.worth - was.worth)].tone}>
          {TRENDS[1 + Math.sign(after.worth - was.worth)].mark} {after.name} {was.text} → {after.text}{' '}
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

/** Which of the party would be the better for an item, if anyone would. */
export function UpgradeFor({ session, item }: { session: Session; item: Item }): JSX.Element | null {
  const { game } = session;
  const gainers = game.members.filter((hero) => gainFrom(game, hero, item) > 0);
  if (gainers.length === 0) return null;
  return <p class="upgrade">Upgrade for {gainers.length === PARTY_SIZE ? 'everyone' : namesOf(gainers)}</p>;
}
