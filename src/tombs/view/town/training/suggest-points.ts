import { type HeroClass, MAX_STAT, STATS, type Stat, type Stats } from '../../../rules/view.ts';

/** Spends bonus points on what the class requires, then on its own stats, vitality and agility in turn. */
export function suggestPoints(
  points: number,
  base: Readonly<Stats>,
  { requires }: Pick<HeroClass, 'requires'>,
): Partial<Stats> {
  const bonus: Partial<Stats> = {};
  const total = (stat: Stat): number => base[stat] + (bonus[stat] ?? 0);
  const favoured = [...new Set<Stat>([...STATS.filter((stat) => requires[stat]), 'vitality', 'agility'])];
  for (let point = 0; point < points; point++) {
    const inTurn = favoured.toSorted((a, b) => (bonus[a] ?? 0) - (bonus[b] ?? 0));
    const stat =
      STATS.find((each) => total(each) < (requires[each] ?? 0)) ??
      [...inTurn, ...STATS].find((each) => total(each) < MAX_STAT);
    if (stat) bonus[stat] = (bonus[stat] ?? 0) + 1;
  }
  return bonus;
}
