// The components of entities that last only while a schedule runs. They carry its work from one system to the next,
// and are in no save.
import { type Data, defineComponent, type Handle, int, json } from '../../../engine/index.ts';
import type { Element } from '../definitions/basics.ts';
import type { Ability, Attack } from '../definitions/monsters.ts';
import type { DamageSum } from './events.ts';
import type { Order } from './schemas.ts';

const field = <T>(initial: T): Data<T> =>
  json(
    () => initial,
    () => true,
  );

/** The party's step or search, once everyone has moved. */
export const Step = defineComponent('Step', {
  from: int(0),
  /** The party may have been taken elsewhere since. */
  to: int(0),
  /** 1 if no party has stood there before. */
  isNew: int(0, 1),
});

/** On a Step that has brought the party to another tile. */
export const Entered = defineComponent('Entered', {});

/** A round that is fought, as it is unless the party has just got away. */
export const Round = defineComponent('Round', {});

/** What a hero or a monster does with its turn. A monster's `target` is a hero that it has been ordered to attack. */
export type Deed = Order | { do: 'monsterAttack'; target?: number } | { do: 'ability'; ability: Ability };

/** One hero's or monster's turn. */
export const Action = defineComponent('Action', {
  actor: int(0),
  /** Null until it is chosen, or if there is nothing that can be done. */
  deed: field<Deed | null>(null),
  /** 1 if the turn is lost, as to fear. */
  isLost: int(0, 1),
});

/** One hit's worth of damage on its way to one target. */
export const Blow = defineComponent('Blow', {
  /** A `weapon` is a hero's, or a monster's teeth. An `effect` is of a spell, a breath or a trap. */
  kind: field<'weapon' | 'effect' | 'status'>('effect'),
  /** 0 if nobody deals it. `cause` then says what does: "a pit". */
  attacker: int(0),
  cause: field(''),
  target: int(0),
  lands: int(0, 1, 1),
  /** It is rounded down as it lands. */
  damage: field(0),
  element: field<Element | undefined>(undefined),
  /** 1 once DamageSystem has dealt with it. */
  isDone: int(0, 1),
  /** The rest are for weapons. This multiplies a hero's attack power. */
  force: field(1),
  attack: field<Attack | undefined>(undefined),
  verb: field(''),
  /** 1 if it is dealt in the open, with no reach or missile. */
  isClose: int(0, 1),
  sum: field<DamageSum | undefined>(undefined),
});

/** On the Blow that is being dealt with. One that has set off another waits without it. */
export const Landing = defineComponent('Landing', {});

export const TEMPORARY = [Step, Entered, Round, Action, Blow, Landing] as const;

export type Step = Handle<[typeof Step]>;
export type Action = Handle<[typeof Action]>;
export type Blow = Handle<[typeof Blow]>;
