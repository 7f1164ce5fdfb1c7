// Shorthand for the effects that spells, items, monsters and stories share.
import type { Element, Family, Roll, Stat, Status } from '../rules/definitions/basics.ts';
import type { Aura, Boon, Effect, Power, Target } from '../rules/definitions/powers.ts';
import { STATUS_NAMES } from './statuses.ts';

export const damage = (roll: Roll, element?: Element): Effect => ({
  type: 'damage',
  roll,
  ...(element && { element }),
});
export const heal = (roll: Roll | 'all'): Effect => ({ type: 'heal', roll });
export const cure = (...statuses: Status[]): Effect => ({ type: 'cure', statuses });
export const inflict = (status: Status, chance: number): Effect => ({ type: 'inflict', status, chance });
export const boon = (name: Boon, amount: number): Effect => ({ type: 'boon', boon: name, amount });
export const slay = (chance: number, only?: Family): Effect => ({
  type: 'slay',
  chance,
  ...(only && { only }),
});
export const drain = (chance: number): Effect => ({ type: 'drain', chance });
export const aura = (name: Aura, steps: number): Effect => ({ type: 'aura', aura: name, steps });
export const reveal = (radius: number): Effect => ({ type: 'reveal', radius });
export const dispel: Effect = { type: 'dispel' };
export const sap = (chance: number): Effect => ({ type: 'sap', chance });
export const refresh = (level: number): Effect => ({ type: 'refresh', level });
export const gift = (stat: Stat, amount: number): Effect => ({ type: 'gift', stat, amount });

export const power = (target: Target, ...effects: Effect[]): Power => ({ target, effects });

/** It cures the statuses of mods too. */
export const CURE_ALL: Effect = { type: 'cure', statuses: STATUS_NAMES, isTotal: true };
