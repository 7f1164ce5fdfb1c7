// What the party knows of each monster group, as plain data that can be updated while a round is shown.

import type { Game, Group, Power, TombsEvent } from '../../../rules/view.ts';
import { groupsOf, isNear, monstersIn } from '../../../rules/view.ts';
import { boonsOf } from '../../widgets/vitals.ts';
import { capitalised } from '../../wording.ts';

export interface MonsterReport {
  readonly id: number;
  /** For one, and for several. */
  readonly names: readonly string[];
  readonly isBoss: boolean;
  readonly isFar: boolean;
  readonly monsters: readonly {
    readonly id: number;
    readonly hp: number;
    readonly maxHp: number;
    readonly isWindingUp: boolean;
  }[];
  /** Statuses and boons. */
  readonly conditions: readonly string[];
  /** From the bestiary, weaknesses first. They may hold a `{spell}`. */
  readonly learnt: readonly string[];
}

export const isWeakness = (fact: string): boolean => fact.startsWith('is weak to');
const isDefence = (fact: string): boolean => /^(resists|is immune|cannot be|shrugs)/.test(fact);
const usefulnessOf = (fact: string): number => 2 * Number(isWeakness(fact)) + Number(isDefence(fact));

/** Nothing, until the group is identified: the bestiary would give away what it is. */
function learntOf(
  { bestiary }: Game,
  { monster, known }: Pick<Group, 'monster' | 'known'>,
): readonly string[] {
  return known ? bestiary[monster].learnt : [];
}

/** What the party has learnt of a group that bears on a spell or an item, if anything does. */
export function factsAgainst(game: Game, group: Group, { effects }: Power): string | undefined {
  const subjects = effects.flatMap((effect) => {
    if (effect.type === 'inflict')
      return game.content.statuses.get(effect.status).words?.inflicted ?? effect.status;
    return (effect.type === 'damage' && effect.element) || [];
  });
  const facts = learntOf(game, group).filter(
    (fact) => usefulnessOf(fact) > 0 && subjects.some((subject) => fact.endsWith(` ${subject}`)),
  );
  return facts.length > 0 ? capitalised(facts.map((fact) => fact.replace(/^is /, '')).join(', ')) : undefined;
}

export function reportsOf(game: Game): MonsterReport[] {
  return groupsOf(game).map(({ id, monster, known }) => {
    const { title, vague, boss } = game.content.monsters.get(monster);
    const monsters = monstersIn(game, id);
    const statuses = game.content.statuses.all.flatMap(({ name: status }) => {
      const { length } = monsters.filter((each) => each.statuses.includes(status));
      if (length === 0) return [];
      return length === monsters.length ? status : `${length} ${status}`;
    });
    return {
      id,
      names: known ? title : vague,
      isBoss: boss !== undefined,
      isFar: !isNear(game, id),
      monsters: monsters.map(({ id, hp, maxHp, readied }) => ({ id, hp, maxHp, isWindingUp: readied > 0 })),
      conditions: [...statuses, ...new Set(monsters.flatMap(boonsOf))],
      learnt: learntOf(game, { monster, known }).toSorted((a, b) => usefulnessOf(b) - usefulnessOf(a)),
    };
  });
}

/** The reports as they stand once an event has been shown. */
export function reportsAfter(reports: readonly MonsterReport[], event: TombsEvent): readonly MonsterReport[] {
  const who = event.type === 'fled' ? event.by : 'target' in event && event.target;
  const isGone = event.type === 'died' || event.type === 'fled';
  if (!who || who.hero || !(isGone || 'hp' in event)) return reports;
  const change = 'hp' in event ? { hp: event.hp } : undefined;
  return reports
    .map((report) => ({
      ...report,
      monsters: report.monsters.flatMap((each) => {
        if (each.id !== who.id) return each;
        return change ? { ...each, ...change } : [];
      }),
    }))
    .filter(({ monsters }) => monsters.length > 0);
}
