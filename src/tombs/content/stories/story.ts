// Shorthand for telling stories.
import type { Stat } from '../../rules/definitions/basics.ts';
import type { Aura, Effect } from '../../rules/definitions/powers.ts';
import type { Choice, Condition, Story, StoryOutcome } from '../../rules/definitions/stories.ts';
import { aura } from '../effects.ts';

export const ENTER: Story['trigger'] = { on: 'enter' };
export const SEARCH: Story['trigger'] = { on: 'search' };
export const LEVER: Story['trigger'] = { on: 'lever' };

/** The classes that know their prayers, their letters, their locks and their drill. */
export const DEVOUT = ['priest', 'bishop', 'lord'];
export const LETTERED = ['mage', 'bishop'];
export const NIMBLE = ['thief', 'ninja'];
export const MARTIAL = ['fighter', 'samurai', 'lord'];

export const say = (text: string): StoryOutcome => ({ type: 'say', text });
export const gold = (amount: number): StoryOutcome => ({ type: 'gold', gold: amount });
export const give = (item: string): StoryOutcome => ({ type: 'give', item });
export const take = (item: string): StoryOutcome => ({ type: 'take', item });
export const learn = (points: number): StoryOutcome => ({ type: 'experience', points });
export const flag = (name: string): StoryOutcome => ({ type: 'flag', flag: name });
export const fate = (on: 'one' | 'all', ...effects: Effect[]): StoryOutcome => ({
  type: 'fate',
  on,
  effects,
});
export const bless = (name: Aura, steps: number): StoryOutcome => fate('one', aura(name, steps));
export const teleport = (to: 'entrance' | 'trodden'): StoryOutcome => ({ type: 'teleport', to });
export const IDENTIFY: StoryOutcome = fate('all', { type: 'identify' });
export const UNCURSE: StoryOutcome = fate('all', { type: 'uncurse' });
export const DOOR: StoryOutcome = { type: 'door' };
export const CHEST: StoryOutcome = { type: 'chest' };
/** A fight with whatever lives on the level. */
export const LOCALS: StoryOutcome = { type: 'fight' };
export const fight = (monster: string, count: number, won?: string): StoryOutcome => ({
  type: 'fight',
  bands: [{ monster, count }],
  ...(won && { flag: won }),
});
export const check = (
  stat: Stat,
  difficulty: number,
  pass: StoryOutcome[],
  fail: StoryOutcome[],
  classes?: string[],
): StoryOutcome => ({ type: 'check', stat, difficulty, pass, fail, ...(classes && { classes }) });

export const choice = (label: string, ...outcomes: StoryOutcome[]): Choice => ({ label, outcomes });
export const given = (condition: Condition, label: string, ...outcomes: StoryOutcome[]): Choice => ({
  label,
  conditions: [condition],
  outcomes,
});

/** A choice that costs gold. */
export const paying = (price: number, label: string, ...outcomes: StoryOutcome[]): Choice =>
  given({ type: 'gold', gold: price }, label, gold(-price), ...outcomes);

/** A choice that costs an item. */
export const offering = (item: string, label: string, ...outcomes: StoryOutcome[]): Choice =>
  given({ type: 'holding', item }, label, take(item), ...outcomes);

/** A choice that an earlier one has opened. */
export const knowing = (name: string, label: string, ...outcomes: StoryOutcome[]): Choice =>
  given({ type: 'flag', flag: name }, label, ...outcomes);

/** A choice that an earlier one may have closed. */
export const unless = (name: string, label: string, ...outcomes: StoryOutcome[]): Choice =>
  given({ type: 'noFlag', flag: name }, label, ...outcomes);

/** A choice that takes a member of one of these classes. */
export const trained = (classes: string[], label: string, ...outcomes: StoryOutcome[]): Choice =>
  given({ type: 'class', classes }, label, ...outcomes);
