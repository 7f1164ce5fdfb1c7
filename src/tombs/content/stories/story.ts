// Shorthand for telling stories.
import type { Stat } from '../../rules/lore/basics.ts';
import type { Effect } from '../../rules/lore/powers.ts';
import type { Choice, Condition, Outcome } from '../../rules/lore/stories.ts';

export const say = (text: string): Outcome => ({ type: 'say', text });
export const gold = (amount: number): Outcome => ({ type: 'gold', gold: amount });
export const give = (item: string): Outcome => ({ type: 'give', item });
export const take = (item: string): Outcome => ({ type: 'take', item });
export const learn = (points: number): Outcome => ({ type: 'experience', points });
export const flag = (name: string): Outcome => ({ type: 'flag', flag: name });
export const fate = (on: 'one' | 'all', ...effects: Effect[]): Outcome => ({ type: 'fate', on, effects });
export const fight = (monster: string, count: number, won?: string): Outcome => ({
  type: 'fight',
  bands: [{ monster, count }],
  ...(won && { flag: won }),
});
export const check = (
  stat: Stat,
  difficulty: number,
  pass: Outcome[],
  fail: Outcome[],
  classes?: string[],
): Outcome => ({ type: 'check', stat, difficulty, pass, fail, ...(classes && { classes }) });

export const choice = (label: string, ...outcomes: Outcome[]): Choice => ({ label, outcomes });
export const given = (condition: Condition, label: string, ...outcomes: Outcome[]): Choice => ({
  label,
  conditions: [condition],
  outcomes,
});

/** A choice that costs gold. */
export const paying = (price: number, label: string, ...outcomes: Outcome[]): Choice =>
  given({ type: 'gold', gold: price }, label, gold(-price), ...outcomes);

/** A choice that costs an item. */
export const offering = (item: string, label: string, ...outcomes: Outcome[]): Choice =>
  given({ type: 'holding', item }, label, take(item), ...outcomes);
