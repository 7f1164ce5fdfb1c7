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

/** The parts that vaults hold, in order, from each depth down. The best take the best programs to win. */
const PRIZES_BY_DEPTH: readonly { readonly from: number; readonly parts: readonly Part[] }[] = [
  { from: 7, parts: ['lamp', 'coil'] },
  { from: 4, parts: ['plating', 'feelers', 'plating'] },
  { from: 1, parts: ['mainspring', 'mainspring', 'mainspring', 'mainspring'] },
];

export const PRIZES: readonly Part[] = PRIZES_BY_DEPTH.flatMap(({ parts }) => parts);

const countOf = (wanted: Part, parts: readonly Part[]): number =>
  parts.filter((part) => part === wanted).length;

/** What a vault holds for someone with these parts. Once they own all of its depth's, it holds one from a shallower depth. */
export function prizeOf(owned: readonly Part[], depth: number): Part | undefined {
  return PRIZES_BY_DEPTH.filter(({ from }) => from <= depth)
    .flatMap(({ parts }) => parts)
    .find((part, at, parts) => countOf(part, parts.slice(0, at + 1)) > countOf(part, owned));
}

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
  return {
    spring: BASE_SPRING + MORE_SPRING * countOf('mainspring', parts),
    maxHp: BASE_HP + countOf('plating', parts),
    stun: BASE_STUN * (1 + countOf('coil', parts)),
    feelers: parts.includes('feelers'),
    lamp: parts.includes('lamp'),
  };
}
