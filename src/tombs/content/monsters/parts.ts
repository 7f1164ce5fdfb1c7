// The parts of a monster that hold no damage or HP, and so are the same at every level.

import type { Look } from '../../rules/definitions/appearance.ts';
import type { Element, Status } from '../../rules/definitions/basics.ts';
import type { Ability, Band, Phase } from '../../rules/definitions/monsters.ts';
import type { Effect, Power, Target } from '../../rules/definitions/powers.ts';
import { power } from '../effects.ts';
import type { MonsterWithTraits } from './traits.ts';

export type MonsterPart = Partial<MonsterWithTraits & Pick<Phase, 'summons'>>;
export type Picture = readonly [figure: string, tint: string, size: number, prop?: Look['prop']];

/** Attacks, abilities, phases, summons and factors add up. Of anything else, the last one counts. */
export function combine(parts: readonly MonsterPart[]): MonsterPart {
  const whole: MonsterPart = Object.assign({}, ...parts);
  for (const key of ['attacks', 'abilities', 'phases', 'summons'] as const)
    if (whole[key]) Object.assign(whole, { [key]: parts.flatMap<unknown>((part) => part[key] ?? []) });
  if (whole.factors)
    Object.assign(whole, { factors: Object.assign({}, ...parts.map(({ factors }) => factors)) });
  return whole;
}

const able = (ability: Ability): MonsterPart => ({ abilities: [ability] });

export const casts = (spell: string, chance: number): MonsterPart => able({ type: 'spell', spell, chance });
export const calls = (chance: number, monster?: string): MonsterPart =>
  able({ type: 'call', chance, ...(monster && { monster }) });
export const flees = (chance: number): MonsterPart => able({ type: 'flee', chance });
export const uses = (verb: string, chance: number, target: Target, ...effects: Effect[]): MonsterPart =>
  able({ type: 'power', verb, chance, power: power(target, ...effects) });

function amend(
  { abilities = [] }: MonsterPart,
  change: Pick<Ability, 'when'> & { warning?: string },
): MonsterPart {
  return { abilities: abilities.map((ability) => ({ ...ability, ...change })) };
}

/** A power that the party sees coming, a round ahead. */
export const warns = (warning: string, part: MonsterPart): MonsterPart => amend(part, { warning });
export const when = (time: Ability['when'], part: MonsterPart): MonsterPart => amend(part, { when: time });

const factor =
  (value: 0 | 0.5 | 1.5) =>
  (...elements: Element[]): MonsterPart => ({
    factors: Object.fromEntries(elements.map((element) => [element, value])),
  });
export const weakTo = factor(1.5);
export const resists = factor(0.5);
export const ignores = factor(0);
/** It replaces the immunities of the monster's family. */
export const immune = (...statuses: Status[]): MonsterPart => ({ immune: statuses });

export const REACH: MonsterPart = { reach: true };
export const AMBUSHES: MonsterPart = { ambushes: true };
export const RISES: MonsterPart = { rises: true };
export const INSUBSTANTIAL: MonsterPart = { insubstantial: true };

export const band = (monster: string, count: number): Band => ({ monster, count });
export const thorns = (verb: string, ...effects: Effect[]): MonsterPart => ({ thorns: { verb, effects } });
export const throes = (verb: string, power: Power): MonsterPart => ({ throes: { verb, power } });
export const splits = (verb: string, monster: string, count: number): MonsterPart => ({
  throes: { verb, leaves: band(monster, count) },
});

export const looks = (...[figure, tint, size, prop]: Picture): { look: Look } => ({
  look: { figure, tint, size, ...(prop && { prop }) },
});
export const summons = (monster: string, count: number): MonsterPart => ({ summons: [band(monster, count)] });
/** Whatever its traits give, such as attacks or factors, takes the place of all that the monster had of that. */
export const phase = (below: number, text: string, ...parts: MonsterPart[]): MonsterPart => ({
  phases: [{ below, text, ...combine(parts) }],
});

export const steal = (chance: number): Effect => ({ type: 'steal', chance });
