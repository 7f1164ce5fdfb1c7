// Effects, and the spells and traps that are made of them, as a mod writes them.
import * as v from 'valibot';
import { fields, identifier, list, type Shape, text, titleOf, whole } from '../../../engine/index.ts';
import {
  ELEMENTS,
  FAMILIES,
  type Roll,
  SCHOOLS,
  SPELL_LEVELS,
  STATS,
} from '../../rules/definitions/basics.ts';
import {
  AURAS,
  BOONS,
  type Effect,
  type Power,
  type Spell,
  type Trap,
} from '../../rules/definitions/powers.ts';

/** `T`, with all but the fields `K` left to their defaults if need be. */
export type Needing<T, K extends keyof T> = Pick<T, K> & Partial<T>;

export type ModSpell = Needing<Omit<Spell, 'english'>, 'name' | 'school' | 'level' | 'target' | 'effects'> & {
  /** `classic` stands in for it when the player has chosen classic spell names. */
  readonly title?: string;
};

const isRoll = (value: unknown): boolean =>
  typeof value === 'string' && /^(\d{1,4}|[1-9]\d?d[1-9]\d{0,2}(\+\d{1,4})?)$/.test(value);
const DICE = "dice in quotes, such as '2d6', '1d8+2' or '4', up to '99d999+9999'";

export const roll = v.custom<Roll>(isRoll, `must be ${DICE}`);
export const chance = whole(0, 100);
export const flag = v.optional(v.literal(true));
export const colour = v.pipe(v.string(), v.regex(/^#[0-9a-f]{6}$/i, "must be a colour such as '#7fae52'"));
export const prose = text(1000);
export const description = v.optional(prose, 'Little is known of it.');
export const statuses = list(identifier);
export const elements = v.record(v.picklist(ELEMENTS), whole(0, 999));
export const factors = v.record(v.picklist(ELEMENTS), v.picklist([0, 0.5, 1.5]));

/** One of the forms in a union that is told apart by `type`. */
export const form = <const T extends string, const E extends v.ObjectEntries>(
  types: readonly T[],
  entries: E,
): v.StrictObjectSchema<
  { type: v.PicklistSchema<readonly T[], undefined> } & E,
  v.ErrorMessage<v.StrictObjectIssue>
> => fields({ type: v.picklist(types), ...entries });

const effect: Shape<Effect> = v.variant('type', [
  form(['damage'], { roll, element: v.optional(v.picklist(ELEMENTS)) }),
  form(['heal'], {
    roll: v.custom<Roll | 'all'>((value) => value === 'all' || isRoll(value), `must be 'all', or ${DICE}`),
  }),
  form(['cure'], { statuses, isTotal: v.optional(v.literal(true)) }),
  form(['inflict'], { status: identifier, chance }),
  form(['boon'], { boon: v.picklist(BOONS), amount: whole(-50, 50) }),
  form(['slay'], { chance, only: v.optional(v.picklist(FAMILIES)) }),
  form(['drain'], { chance }),
  form(['sap'], { chance }),
  form(['steal'], { chance }),
  form(['refresh'], { level: whole(1, SPELL_LEVELS) }),
  form(['gift'], { stat: v.picklist(STATS), amount: whole(-15, 15) }),
  form(['revive'], { ashes: flag, whole: flag }),
  form(['aura'], { aura: v.picklist(AURAS), steps: whole(1, 9999) }),
  form(['reveal'], { radius: whole(1, 30) }),
  form(['dispel', 'identify', 'uncurse', 'escape', 'recall', 'findTraps'], {}),
]);

const effects: Shape<Effect[]> = list(effect);

/** For effects that come in the middle of something, which cannot go on if the party is whisked away. */
export const sideEffects: Shape<Effect[]> = list(
  v.pipe(
    effect,
    v.check(
      ({ type }) => type !== 'recall',
      "cannot be 'recall', which is only for a hero's spell or an item",
    ),
  ),
);

export const target = v.picklist(['self', 'ally', 'party', 'foe', 'group', 'foes']);
export const power: Shape<Power> = fields({ target, effects });
export const fate = { on: v.picklist(['one', 'all']), effects: sideEffects };

export const spell: Shape<Spell> = v.pipe(
  fields({
    name: identifier,
    classic: v.optional(text(40)),
    title: v.optional(text(40)),
    description,
    school: v.picklist(SCHOOLS),
    level: whole(1, SPELL_LEVELS),
    target,
    effects,
  }),
  v.transform(({ classic, title, ...rest }) => ({
    ...rest,
    classic: classic ?? title ?? titleOf(rest.name),
    english: title ?? classic ?? titleOf(rest.name),
  })),
);

export const trap: Shape<Trap> = fields({
  name: text(40),
  fromDepth: whole(1, 99),
  alarm: flag,
  ...fate,
});
