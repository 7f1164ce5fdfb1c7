// The parts of a monster that hold no damage or HP, and so are the same at every level.

import type { Look } from '../../rules/definitions/appearance.ts';
import type { Element, Status } from '../../rules/definitions/basics.ts';
import type { Ability, Band, Phase } from '../../rules/definitions/monsters.ts';
import type { Effect, Power, Target } from '../../rules/definitions/powers.ts';
import { power } from '../effects.ts';
import type { MonsterWithTraits } from './traits.ts';

export type Part = Partial<MonsterWithTraits & Pick<Phase, 'summons'>>;
export type Picture = readonly [figure: string, tint: string, size: number, prop?: Look['prop']];

/** Attacks, abilities, phases, summons and factors add up. Of anything else, the last one counts. */
export function combine(parts: readonly Part[]): Part {
  const whole: Part = Object.assign({}, ...parts);
  for (const key of ['attacks', 'abilities', 'phases', 'summons'] as const)
    if (whole[key]) Object.assign(whole, { [key]: parts.flatMap<unknown>((part) => part[key] ?? []) });
  if (whole.factors)
    Object.assign(whole, { factors: Object.assign({}, ...parts.map(({ factors }) => factors)) });
  return whole;
}

const able = (ability: Ability): Part => ({ abilities: [ability] });

export const casts = (spell: string, chance: number): Part => able({ type: 'spell', spell, chance });
export const calls = (chance: number, monster?: string): Part =>
  able({ type: 'call', chance, ...(monster && { monster }) });
export const flees = (chance: number): Part => able({ type: 'flee', chance });
export const uses = (verb: string, chance: number, target: Target, ...effects: Effect[]): Part =>
  able({ type: 'power', verb, chance, power: power(target, ...effects) });

function amend({ abilities = [] }: Part, change: Pick<Ability, 'when'> & { warning?: string }): Part {
  return { abilities: abilities.map((ability) => ({ ...ability, ...change })) };
}

/** A power that the party sees coming, a round ahead. */
export const warns = (warning: string, part: Part): Part => amend(part, { warning });
export const when = (time: Ability['when'], part: Part): Part => amend(part, { when: time });

const factor =
  (value: 0 | 0.5 | 1.5) =>
  (...elements: Element[]): Part => ({
    factors: Object.fromEntries(elements.map((element) => [element, value])),
  });
export const weakTo = factor(1.5);
export const resists = factor(0.5);
export const ignores = factor(0);
/** It replaces the immunities of the monster's family. */
export const immune = (...statuses: Status[]): Part => ({ immune: statuses });

export const REACH: Part = { reach: true };
export const AMBUSHES: Part = { ambushes: true };
export const RISES: Part = { rises: true };
export const INSUBSTANTIAL: Part = { insubstantial: true };

export const band = (monster: string, count: number): Band => ({ monster, count });
export const thorns = (verb: string, ...effects: Effect[]): Part => ({ thorns: { verb, effects } });
export const throes = (verb: string, power: Power): Part => ({ throes: { verb, power } });
export const splits = (verb: string, monster: string, count: number): Part => ({
  throes: { verb, leaves: band(monster, count) },
});

export const looks = (...[figure, tint, size, prop]: Picture): { look: Look } => ({
  look: { figure, tint, size, ...(prop && { prop }) },
});
export const summons = (monster: string, count: number): Part => ({ summons: [band(monster, count)] });
/** Whatever its traits give, such as attacks or factors, takes the place of all that the monster had of that. */
export const phase = (below: number, text: string, ...parts: Part[]): Part => ({
  phases: [{ below, text, ...combine(parts) }],
});

export const steal = (chance: number): Effect => ({ type: 'steal', chance });
