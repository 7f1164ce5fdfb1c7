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
  [8, 2.5, 1, 3, 36],
  [16, 4.5, 2, 4, 66],
  [25, 7, 3, 5, 115],
  [35, 9.5, 4, 7, 180],
  [46, 12, 5, 8, 260],
  [58, 15, 6, 10, 350],
  [72, 18, 7, 11, 450],
  [86, 21, 8, 13, 560],
  [100, 24, 9, 14, 680],
];

/** What each level past the ninth adds, for the higher tiers. */
const BEYOND: Row = [12, 2.5, 0.9, 0.6, 220];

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
    gold: 7 * level,
  };
}
