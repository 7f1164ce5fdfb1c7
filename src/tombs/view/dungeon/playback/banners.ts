// Short summaries, which are shown over the view until the party's next move.
import { type Game, isDueLevel, type TombsEvent } from '../../../rules/view.ts';
import { earningsText, narrate } from '../../narration.ts';
import { isBadlyHurt } from '../../widgets/vitals.ts';
import { counted, listed, namesOf, withSpellNames } from '../../wording.ts';

export interface Banner {
  readonly title?: string;
  readonly text: string;
  readonly tone: 'plain' | 'news' | 'harm';
}

const sentences = (parts: readonly (string | false | undefined)[]): string => parts.filter(Boolean).join(' ');

function whoIs(heroes: Game['members'], state: string): string | false {
  return heroes.length > 0 && `${namesOf(heroes)} ${heroes.length === 1 ? 'is' : 'are'} ${state}.`;
}

/** The banner for a victory or a chest, if these events include one. */
export function lootBanner(game: Game, events: readonly TombsEvent[]): Banner | undefined {
  const ending = events.find((event) => event.type === 'battleEnded');
  if (ending?.result === 'won') {
    const due = game.members.filter((hero) => hero.life === 'alive' && isDueLevel(game, hero));
    const dead = game.members.filter(({ life }) => life !== 'alive');
    const text = sentences([
      earningsText(ending),
      due.length > 1 && due.length === game.members.length
        ? 'Everyone is due a level at the inn.'
        : whoIs(due, 'due a level at the inn'),
      dead.length > 0 && `You carry your dead: ${namesOf(dead)}.`,
    ]);
    return { title: 'Victory', text, tone: 'news' };
  }
  if (game.scene.mode === 'battle' || !events.some(({ type }) => type === 'looted')) return undefined;
  const told = events.filter(({ type }) =>
    ['sprang', 'disarmed', 'died', 'fetched', 'looted'].includes(type),
  );
  const tone = told.some(({ type }) => type === 'sprang') ? 'harm' : 'news';
  return { text: sentences(told.map((event) => narrate(game, event))), tone };
}

/** Says where the dead and the carried were taken on returning to town. */
export function returnText(members: Game['members'], carried: Game['members']): string {
  const dead = [...members, ...carried].filter(({ life }) => life !== 'alive');
  const living = carried.filter(({ life }) => life === 'alive');
  return sentences([
    dead.length > 0 && `The priests carry ${namesOf(dead)} to the Temple.`,
    whoIs(living, 'safe at the inn'),
  ]);
}

export function healBanner(game: Game, events: readonly TombsEvent[]): Banner {
  const count = (type: TombsEvent['type']): number => events.filter((event) => event.type === type).length;
  const spent = [
    ...(count('cast') > 0 ? [counted(count('cast'), 'spell')] : []),
    ...(count('used') > 0 ? [counted(count('used'), 'item')] : []),
  ];
  const gains = game.members.flatMap(({ id, name }) => {
    const hp = events.reduce(
      (sum, event) => sum + (event.type === 'healed' && event.target.id === id ? event.amount : 0),
      0,
    );
    return hp > 0 ? `${name} +${hp} HP` : [];
  });
  const text = sentences([
    gains.length > 0 && `${gains.join(', ')}.`,
    ...events.map((event) => event.type === 'recovered' && narrate(game, event)),
    `It took ${listed(spent)}.`,
    whoIs(game.members.filter(isBadlyHurt), 'still badly hurt'),
  ]);
  return { title: 'Healed', text, tone: 'news' };
}

export function equipBanner(game: Game, events: readonly TombsEvent[]): Banner {
  const changes = game.members.map(({ id, name }) => {
    const items = events.flatMap((event) =>
      event.type === 'equipped' && event.target.id === id ? withSpellNames(game, event.item) : [],
    );
    return items.length > 0 && `${name}: ${listed(items)}.`;
  });
  return { title: 'Equipped', text: sentences(changes), tone: 'news' };
}
