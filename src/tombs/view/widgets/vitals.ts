import { BOONS, type Combatant } from '../../rules/view.ts';
import { signed } from '../wording.ts';

/** At this share of full HP or less, a hero is in danger. */
const LOW_HP = 1 / 3;

export function isBadlyHurt({ life, hp, maxHp }: Pick<Combatant, 'life' | 'hp' | 'maxHp'>): boolean {
  return life === 'alive' && hp <= maxHp * LOW_HP;
}

/** Such as "+2 armour". */
export function boonsOf(combatant: Combatant): string[] {
  return BOONS.filter((boon) => combatant[boon] !== 0).map((boon) => `${signed(combatant[boon])} ${boon}`);
}
