// Decides when an automatic walk has to stop.

import type { Game, Prop, TombsEvent } from '../../../rules/view.ts';
import {
  findPileHere,
  hasTile,
  isPoisoned,
  patrolsInSight,
  propOf,
  tilesInSight,
} from '../../../rules/view.ts';
import { addedPropsAt, addedPropsOn } from '../../extending/installed.ts';
import { narrate } from '../../narration.ts';
import { isBadlyHurt } from '../../widgets/vitals.ts';
import type { Banner } from '../playback/banners.ts';

/** With this many HP or fewer, each poison tick stops the walk. */
const LAST_HP = 3;

const SIGHTINGS: Partial<Record<Prop, string>> = {
  'stairs-down': 'You see the stairs down.',
  guardian: 'You see the stairs down, and what guards them.',
  boss: 'The master of this place is ahead.',
  lair: 'You see a lair.',
};

const UNDERFOOT: Partial<Record<Prop, string>> = {
  chest: 'There is a chest here.',
  lever: 'There is a lever here.',
};

/** What the party already knows, and so need not stop for. */
export interface KnownState {
  readonly patrols: readonly number[];
  readonly badlyHurt: readonly number[];
  readonly seen: readonly string[];
  readonly trodden: readonly string[];
}

export function knownStateOf(game: Game): KnownState {
  return {
    patrols: patrolsInSight(game).map(({ id }) => id),
    badlyHurt: game.members.filter(isBadlyHurt).map(({ id }) => id),
    seen: [...game.dungeon.seen],
    trodden: [...game.dungeon.trodden],
  };
}

/** A warning about anyone who is badly hurt, other than these. */
export function newWoundWarning({ members }: Game, known: readonly number[]): string | undefined {
  const hero = members.find((each) => isBadlyHurt(each) && !known.includes(each.id));
  return hero && `${hero.name} is ${isPoisoned(hero) ? 'dying of poison' : 'badly hurt'}.`;
}

function isMishap(event: TombsEvent): boolean {
  if (event.type === 'arrived') return event.by === 'chute' || event.by === 'teleporter';
  return ['died', 'sprang', 'spun'].includes(event.type);
}

function isNews(event: TombsEvent): boolean {
  if (event.type === 'found') return event.what !== 'darkness' && event.what !== 'antiMagic';
  return event.type === 'reached' || event.type === 'told';
}

function dangerAfter(game: Game, before: KnownState, events: readonly TombsEvent[]): string | undefined {
  const mishap = events.find(isMishap);
  if (mishap) return narrate(game, mishap);
  if (patrolsInSight(game).some(({ id }) => !before.patrols.includes(id))) return 'Something moves ahead.';
  const failing = events.flatMap((event) =>
    event.type === 'harmed' && event.hp <= LAST_HP ? event.target.id : [],
  );
  return newWoundWarning(
    game,
    before.badlyHurt.filter((id) => !failing.includes(id)),
  );
}

function interestAfter(game: Game, before: KnownState, events: readonly TombsEvent[]): string | undefined {
  const news = events.find(isNews);
  if (news) return narrate(game, news);
  if (findPileHere(game)?.bodies.length) return 'The fallen lie here.';
  const { dungeon, level, place } = game;
  const wordFor = (words: typeof SIGHTINGS, at: typeof place): string | undefined => {
    const prop = propOf(game, dungeon, level, at);
    return prop && words[prop];
  };
  const sighted = tilesInSight(game).filter((at) => !hasTile(before.seen[at.depth - 1], at));
  const isNewGround = !hasTile(before.trodden[place.depth - 1], place);
  const notable = addedPropsOn(game).filter(({ kind }) => kind.noun);
  return [
    isNewGround ? (wordFor(UNDERFOOT, place) ?? addedPropsAt(notable, place).at(0)?.greeting) : undefined,
    ...sighted.map((at) => wordFor(SIGHTINGS, at)),
    ...sighted.flatMap((at) => addedPropsAt(notable, at)).map(({ kind }) => `You see ${kind.noun}.`),
  ].find(Boolean);
}

/** Why to stop, now that a step has had these events and the party is still exploring. */
export function reasonToStop(
  game: Game,
  before: KnownState,
  events: readonly TombsEvent[],
): Banner | undefined {
  const danger = dangerAfter(game, before, events);
  if (danger) return { text: danger, tone: 'harm' };
  const interest = interestAfter(game, before, events);
  return interest ? { text: interest, tone: 'news' } : undefined;
}
