import type { Game, TombsEvent } from '../../rules/view.ts';
import { narrate } from '../narration.ts';
import { goldText, listed, withSpellNames } from '../wording.ts';

const AS_IN_THE_LOG: readonly TombsEvent['type'][] = [
  'cast',
  'used',
  'healed',
  'recovered',
  'gifted',
  'refreshed',
  'uncursed',
  'aura',
];

function sentenceFor(game: Game, event: TombsEvent): string | undefined {
  switch (event.type) {
    case 'cursed':
      return `It is cursed! ${event.target.name} cannot take it off until the market lifts the curse.`;
    case 'returned':
      return 'The party is back in town.';
    case 'fetched':
      return `The Temple brings back ${listed(event.heroes)}.`;
    case 'rewarded':
      return `The party is paid ${goldText(event.gold)}, and each gains ${event.experience} experience.`;
    case 'dungeonAdded':
      return `A way has opened into ${event.name}.`;
    default:
      return AS_IN_THE_LOG.includes(event.type) ? narrate(game, event) : undefined;
  }
}

/** The result of a command outside a battle, in words. */
export function outcomeText(game: Game, events: readonly TombsEvent[]): string {
  const items = events.flatMap((event) =>
    event.type === 'identified' ? withSpellNames(game, event.item) : [],
  );
  const sentences = events.flatMap((event) => sentenceFor(game, event) ?? []);
  const equipped = events.flatMap((event) => (event.type === 'equipped' ? event : []));
  for (const name of new Set(equipped.map(({ target }) => target.name))) {
    const own = equipped.flatMap(({ target, item }) =>
      target.name === name ? withSpellNames(game, item) : [],
    );
    sentences.push(`${name} equips the ${listed(own)}.`);
  }
  return [...(items.length > 0 ? [`Identified: ${listed(items)}.`] : []), ...sentences].join(' ');
}
