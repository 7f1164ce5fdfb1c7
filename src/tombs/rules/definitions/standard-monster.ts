// The ordinary monster of each level. Every monster's numbers are shares of these, so this is where the game is tuned.

export interface Standard {
  readonly hp: number;
  /** Of a round in which every blow lands. */
  readonly damage: number;
  readonly armour: number;
  readonly accuracy: number;
  readonly experience: number;
  readonly gold: number;
}

type Row = readonly [hp: number, damage: number, armour: number, accuracy: number, experience: number];

const ROWS: readonly Row[] = [
  [13, 4, 1, 5, 40],
  [26, 7.5, 2, 6, 80],
  [44, 12, 3, 8, 140],
  [60, 14.5, 4, 9, 200],
  [74, 15.5, 5, 10, 280],
  [92, 18.5, 6, 12, 390],
  [114, 21, 7, 13, 480],
  [136, 23.5, 8, 14, 590],
  [162, 27, 9, 16, 760],
];

/** What each level past the ninth adds, for the higher tiers. */
const BEYOND: Row = [24, 2.4, 0.75, 0.4, 130];

const standards: Standard[] = [];

export function standardAt(level: number): Standard {
  standards[level] ??= workOut(level);
  return standards[level];
}

function workOut(level: number): Standard {
  const past = Math.max(0, level - ROWS.length);
  const [hp, damage, armour, accuracy, experience] = ROWS[level - past - 1].map(
    (value, column) => value + past * BEYOND[column],
  );
  return {
    hp,
    damage,
    armour: Math.floor(armour),
    accuracy: Math.floor(accuracy),
    experience,
    gold: 5 * level,
  };
}

/** The party level at which monsters of a level are a fair fight. The edge of town gives it as advice. */
export function advisedLevel(monsters: number): number {
  const past = Math.max(0, monsters - ROWS.length);
  return 1 + 1.35 * (monsters - past - 1) + past;
}

/** Each tier above the first adds this many levels to every monster, so it begins where the last one ended. */
const LEVELS_PER_TIER = 8;

export function levelsAddedBy(tier: number): number {
  return LEVELS_PER_TIER * (tier - 1);
}
