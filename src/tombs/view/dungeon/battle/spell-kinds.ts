// A high-level caster knows over thirty spells, so the list can be filtered by purpose.
import { isHostile, type Power } from '../../../rules/view.ts';

export const SPELL_KINDS = ['All', 'Harm', 'Hinder', 'Heal', 'Aid'] as const;
export type SpellKind = (typeof SPELL_KINDS)[number];

/** As many as have number keys. */
const SHORT_LIST = 9;

export function kindOfSpell({ target, effects }: Power): SpellKind {
  const does = (...types: string[]): boolean => effects.some(({ type }) => types.includes(type));
  if (isHostile(target)) return does('damage', 'slay') ? 'Harm' : 'Hinder';
  return does('heal', 'cure') ? 'Heal' : 'Aid';
}

export function ofKind<Spell extends Power>(spells: readonly Spell[], kind: SpellKind): Spell[] {
  return spells.filter((spell) => kind === 'All' || kindOfSpell(spell) === kind);
}

/** A short list gets no filter. */
export function kindsAmong(spells: readonly Power[]): SpellKind[] {
  return spells.length > SHORT_LIST ? SPELL_KINDS.filter((kind) => ofKind(spells, kind).length > 0) : [];
}
