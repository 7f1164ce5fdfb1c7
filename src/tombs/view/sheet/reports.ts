import type { TombsEvent } from '../../rules/state/events.ts';
import type { Game } from '../../rules/state/game.ts';
import { goldText, spellName, withSpellNames } from '../widgets/naming.ts';
import { listed, signed } from './wording.ts';

function sentenceFor(game: Game, event: TombsEvent): string | undefined {
  switch (event.type) {
    case 'cast':
      return `${event.by.name} casts ${spellName(game, event.spell)}.`;
    case 'used':
      return `${event.by.name} uses the ${withSpellNames(game, event.item)}.`;
    case 'healed':
      return `${event.target.name} regains ${event.amount} HP.`;
    case 'recovered':
      return `${event.target.name} is no longer ${event.status}.`;
    case 'gifted':
      return `${event.target.name}: ${signed(event.amount)} ${event.stat}, for good.`;
    case 'refreshed':
      return `${event.target.name} regains spell slots.`;
    case 'uncursed':
      return `The curse lets go of ${event.target.name}.`;
    case 'cursed':
      return `It is cursed! ${event.target.name} cannot take it off until the market lifts the curse.`;
    case 'aura':
      return event.lit ? `The gift of ${event.aura} settles on the party.` : undefined;
    case 'returned':
      return 'The party is back in town.';
    case 'fetched':
      return `The Temple brings back ${listed(event.heroes)}.`;
    case 'rewarded':
      return `The party is paid ${goldText(event.gold)}, and each gains ${event.experience} experience.`;
    case 'dungeonAdded':
      return `A way has opened into ${event.name}.`;
    default:
      return undefined;
  }
}

/** What came of a command outside a battle. */
export function reportOf(game: Game, events: readonly TombsEvent[]): string {
  const items = events.flatMap((event) =>
    event.type === 'identified' ? withSpellNames(game, event.item) : [],
  );
  const sentences = events.flatMap((event) => sentenceFor(game, event) ?? []);
  const donned = events.flatMap((event) => (event.type === 'equipped' ? event : []));
  for (const name of new Set(donned.map(({ target }) => target.name))) {
    const own = donned.flatMap(({ target, item }) =>
      target.name === name ? withSpellNames(game, item) : [],
    );
    sentences.push(`${name} equips the ${listed(own)}.`);
  }
  return [...(items.length > 0 ? [`Identified: ${listed(items)}.`] : []), ...sentences].join(' ');
}
