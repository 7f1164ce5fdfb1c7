// What a figure is made of, which gives a plain outline its texture and its second colour.
import { grain } from './image-filters.ts';
import { GRID, hash, type Rgb } from './paint.ts';

export interface Material {
  /** How high the surface stands at a point of the grid, from about -1 to 1. */
  readonly relief: (x: number, y: number) => number;
  readonly gloss: number;
  /** The colour of whatever is thin, such as teeth, claws and legs, and how much of it they take. */
  readonly tips?: readonly [Rgb, number];
  /** How dark its markings are. */
  readonly marks?: number;
  /** How much paler it is underneath. */
  readonly belly?: number;
  /** How brightly it shines from within. */
  readonly ember?: number;
  /** Its lower part fades into the air. */
  readonly wispy?: true;
}

export function noise(x: number, y: number): number {
  return grain()[(y & (GRID - 1)) * GRID + (x & (GRID - 1))];
}

/** Rows of overlapping plates, each rising towards its round lower edge. */
function plates(width: number, height: number): Material['relief'] {
  return (x, y) => {
    const row = Math.floor(y / height);
    const across = ((x / width + row / 2) % 1) * 2 - 1;
    const down = y / height - row;
    return (down < 1 - across * across * 0.8 ? down * 0.6 + 0.1 : down - 1.15) * 0.62 + noise(x, y) * 0.3;
  };
}

/** Pointed locks, blown about by the noise, each streaked with hairs. */
function tufts(x: number, y: number): number {
  const across = (x + y * 0.4 + noise(x * 2, y * 2) * 16) / 11;
  const down = y / 30 + hash(Math.floor(across)) + Math.abs((across % 1) - 0.5) * 1.1;
  return (down % 1) * 0.8 - 0.42 + noise(across * 90, y * 2) * 0.55;
}

const IVORY: Rgb = [240, 226, 190];
const SOOT: Rgb = [44, 28, 30];

export const MATERIALS = {
  cloth: { relief: (x, y) => noise(x * 2, y * 2) * 0.5, gloss: 0.45 },
  skin: {
    relief: (x, y) => noise(x * 3, y * 3) * 0.7,
    gloss: 0.6,
    tips: [IVORY, 0.5],
    marks: 0.4,
    belly: 0.3,
  },
  fur: {
    relief: tufts,
    gloss: 0.1,
    tips: [IVORY, 0.6],
    marks: 0.5,
    belly: 0.5,
  },
  scales: { relief: plates(17, 11), gloss: 0.9, tips: [IVORY, 0.7], marks: 0.45, belly: 0.6 },
  feathers: { relief: plates(17, 34), gloss: 0.2, tips: [SOOT, 0.45], marks: 0.3, belly: 0.4 },
  shell: { relief: (x, y) => noise(x * 5, y * 5) * 0.4, gloss: 1.7, tips: [SOOT, 0.55], marks: 0.55 },
  stone: {
    relief: (x, y) => Math.min(0.1, Math.abs(noise(x * 0.9, y * 0.9)) * 16 - 0.6) + noise(x * 4, y * 4) * 0.8,
    gloss: 0.1,
    marks: 0.3,
  },
  metal: { relief: (x, y) => noise(x, y * 8) * 0.25, gloss: 2, tips: [[214, 164, 72], 0.6], marks: 0.3 },
  bark: {
    relief: (x, y) => noise(x * 5, y * 0.8) * 1.3,
    gloss: 0.2,
    tips: [[110, 150, 60], 0.45],
    marks: 0.5,
    belly: 0.3,
  },
  slime: { relief: (x, y) => noise(x * 0.8, y * 0.5) * 0.8, gloss: 2.4, marks: 0.45, ember: 0.35 },
  mist: {
    relief: (x, y) => noise(x * 2.5 + noise(x, y) * 40, y * 0.5) * 0.8,
    gloss: 0,
    ember: 0.55,
    wispy: true,
  },
  flame: {
    relief: (x, y) => noise(x * 3 + noise(x, y * 2) * 60, y) * 1.1,
    gloss: 0,
    tips: [[200, 40, 16], 0.4],
    marks: 0.3,
    ember: 0.75,
  },
} as const satisfies Record<string, Material>;

/** The first whose words are in a figure's name. */
const GUESSES: readonly (readonly [keyof typeof MATERIALS, RegExp])[] = [
  ['mist', /ghost|spect|haunt|djinn|spirit|wisp|smoke|cloud|tornado|whirl|shadow/],
  ['flame', /ifrit|fire|flam|burning|spark|phoenix/],
  ['metal', /mech|robot|bot$|metal|armor|helm|sword|blade|bell|ballista|clockwork/],
  ['stone', /golem|gargoyle|sphinx|stone|rock|statue|crystal|moai|colossus/],
  ['slime', /slime|goo|fluid|slug|squid|tentacle|maggot|worm|leech|jelly|frog|toad|ooze|octopus|eye|amoeba/],
  ['shell', /spider|beetle|scorpion|\bant\b|mite|crab|centipede|wasp|mantis|moth|fly|tick|bug|locust|snail/],
  [
    'scales',
    /dragon|wyvern|hydra|serpent|snake|cobra|lizard|gecko|raptor|fish|piranha|croc|salamander|eel|saur/,
  ],
  ['feathers', /harpy|vulture|griffin|raven|crow\b|owl|bird|angel|rooster|eagle/],
  [
    'fur',
    /wolf|\brat\b|bear|bat\b|sasquatch|gorilla|centaur|hound|boar|cat|lion|hyena|tiger|beast|jackal|mole/,
  ],
  ['bark', /mound|mushroom|tree|plant|vine|root|mimic|chest|fung/],
  ['cloth', /robe|reaper|hood|cloak|figure/],
];

export function materialOf(figure: string): Material {
  return MATERIALS[GUESSES.find(([, words]) => words.test(figure))?.[0] ?? 'skin'];
}
