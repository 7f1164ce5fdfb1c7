import type { Status } from '../definitions/basics.ts';
import type { StatusKind } from '../definitions/statuses.ts';
import { type Combatant, isHero, type ReadonlyCombatant, type ReadonlyHero } from '../state/components.ts';
import type { Who } from '../state/events.ts';
import type { Game, ReadonlyGame } from '../state/game.ts';

export const PARTY_SIZE = 6;
export const ROW_SIZE = 3;

/** Alive, with no status that stops everything. A party in which nobody is, is wiped. */
export function canGoOn(combatant: ReadonlyCombatant): boolean {
  return combatant.life === 'alive' && !hasStatus(combatant, ({ stops }) => stops === 'everything');
}

export function canAct(combatant: ReadonlyCombatant): boolean {
  return canGoOn(combatant) && !hasStatus(combatant, ({ stops }) => stops === 'actions');
}

/** Neither dead nor turned to stone, and so open to harm and to healing. */
export function canBeHarmed(combatant: ReadonlyCombatant): boolean {
  return combatant.life === 'alive' && !hasStatus(combatant, ({ petrifies }) => petrifies);
}

/** Whether a status is taking their HP. */
export function isPoisoned(combatant: ReadonlyCombatant): boolean {
  return canBeHarmed(combatant) && hasStatus(combatant, ({ hurts }) => hurts);
}

/** The status that keeps them from casting, if one does. */
export function silenceOn({ statusKinds }: Combatant): Status | undefined {
  return statusKinds.find(({ stops }) => stops === 'spells')?.name;
}

export function fromStatuses({ statusKinds }: ReadonlyCombatant, part: 'accuracy' | 'armour'): number {
  return statusKinds.reduce((sum, status) => sum + (status[part] ?? 0), 0);
}

function hasStatus(combatant: ReadonlyCombatant, isSuch: (status: StatusKind) => unknown): boolean {
  return combatant.statuses.length > 0 && combatant.statusKinds.some(isSuch);
}

export function standing<G extends ReadonlyGame>(game: G): G['members'] {
  return game.members.filter(canGoOn);
}

/** As those in front fall, the back row steps up. */
export function frontRow<G extends ReadonlyGame>(game: G): G['members'] {
  return standing(game).slice(0, ROW_SIZE);
}

export function whoIs(game: Game, combatant: Combatant): Who {
  const { id } = combatant;
  if (isHero(combatant)) return { id, name: combatant.name, hero: true };
  const { title, vague } = game.content.monsters.get(combatant.kind);
  const known = game.battle?.groups.find((group) => group.id === combatant.group)?.known;
  return { id, name: (known ? title : vague)[0], hero: false };
}

/** The one who scores highest, or the first of those who tie. The list must not be empty. */
export function best<T>(candidates: readonly T[], score: (candidate: T) => number): T {
  return candidates.reduce((leader, candidate) => (score(candidate) > score(leader) ? candidate : leader));
}

export type Whereabouts = 'party' | 'inn' | 'temple' | 'camped' | 'carried' | 'lost';

/** It follows from the lists that parties and remains keep, so nobody can be in two places. */
export function whereaboutsOf(game: ReadonlyGame, { id, life }: ReadonlyHero): Whereabouts {
  for (const party of game.parties.all()) {
    const played = party === game.party;
    if (party.members.includes(id)) return played ? 'party' : 'camped';
    if (party.carried.includes(id)) return played ? 'carried' : 'camped';
  }
  if (game.piles.all().some(({ bodies }) => bodies.includes(id))) return 'lost';
  return life === 'alive' ? 'inn' : 'temple';
}

/** For when the played party is in town. */
export function isInTown(game: ReadonlyGame, hero: ReadonlyHero): boolean {
  return ['party', 'inn', 'temple'].includes(whereaboutsOf(game, hero));
}
