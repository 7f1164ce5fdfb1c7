export const PART_NAMES = ['mainspring', 'plating', 'feelers', 'lamp', 'coil'] as const;
export type Part = (typeof PART_NAMES)[number];

const BASE_SPRING = 1000;
const MORE_SPRING = 250;
const BASE_HP = 3;
const BASE_STUN = 20;

export const PARTS: Readonly<Record<Part, { readonly title: string; readonly effect: string }>> = {
  mainspring: { title: 'a longer mainspring', effect: `The spring lasts ${MORE_SPRING} more turns.` },
  plating: { title: 'brass plating', effect: 'The scout has 1 more HP.' },
  feelers: { title: 'a pair of feelers', effect: 'It notes the secret doors and hazards that it passes.' },
  lamp: { title: 'a glow-worm lamp', effect: 'It maps all four ways from each tile, even in the dark.' },
  coil: { title: 'a storm coil', effect: 'A stun lasts twice as long.' },
};

/** What the first nine vaults to be opened hold, wherever they are. Later ones hold only treasure. */
export const PRIZES: readonly Part[] = [
  ...(['mainspring', 'plating', 'feelers'] as const),
  ...(['mainspring', 'lamp', 'plating'] as const),
  ...(['mainspring', 'coil', 'mainspring'] as const),
];

export interface Build {
  /** In turns. */
  readonly spring: number;
  readonly maxHp: number;
  /** In a patrol's steps. */
  readonly stun: number;
  readonly feelers: boolean;
  readonly lamp: boolean;
}

export function buildOf(parts: readonly Part[]): Build {
  const many = (wanted: Part): number => parts.filter((part) => part === wanted).length;
  return {
    spring: BASE_SPRING + MORE_SPRING * many('mainspring'),
    maxHp: BASE_HP + many('plating'),
    stun: BASE_STUN * (1 + many('coil')),
    feelers: parts.includes('feelers'),
    lamp: parts.includes('lamp'),
  };
}
