// A hero's appearance: the race sets the face's shape, and the portrait's number the rest.
import type { Hero } from '../../../rules/view.ts';
import { hash } from '../paint.ts';

/** How to draw a hero. */
export interface HeroLook {
  readonly race: string;
  readonly heroClass: string;
  /** Any whole number. Each gives another face. */
  readonly portrait: number;
  readonly tint: string;
  readonly state?: 'hurt' | 'dead' | 'stoned';
}

/** `share` is how much of their HP they have. */
export function stateOf(
  { life, statuses }: Pick<Hero, 'life' | 'statuses'>,
  share: number,
): HeroLook['state'] {
  if (life !== 'alive') return 'dead';
  if (statuses.includes('stoned')) return 'stoned';
  return share <= 0.3 ? 'hurt' : undefined;
}

interface Bones {
  /** How wide the face is, and how large the nose, beside a human's. */
  readonly width: number;
  readonly nose: number;
  /** How far the tips of the ears stand out, in units of the grid. */
  readonly ears: number;
  /** The share of men who have a beard, and how far it hangs below the chin. */
  readonly beards: readonly [share: number, length: number];
}

const HUMAN: Bones = { width: 1, nose: 1, ears: 0, beards: [0.55, 26] };
const BONES: ReadonlyMap<string, Bones> = new Map([
  ['elf', { width: 0.9, nose: 0.82, ears: 78, beards: [0, 0] }],
  ['dwarf', { width: 1.14, nose: 1.35, ears: 0, beards: [1, 120] }],
  ['gnome', { width: 1.02, nose: 1.65, ears: 46, beards: [0.9, 66] }],
  ['halfling', { width: 1.1, nose: 0.95, ears: 22, beards: [0, 0] }],
] as const);

const SKINS = { fair: '#f0c4a0', ruddy: '#e2a482', olive: '#cf9c6c', brown: '#a8704a', dark: '#7c5036' };
const HAIRS = {
  black: '#2a2228',
  brown: '#5e3a20',
  auburn: '#8c3c1c',
  red: '#c4601e',
  golden: '#d8b058',
  white: '#d4d0cc',
};
const EYES = ['#4878b0', '#4c8450', '#6c4420', '#382418', '#7c8890'];

export interface Appearance extends HeroLook, Omit<Bones, 'beards'> {
  readonly woman: boolean;
  readonly skin: string;
  readonly hair: string;
  readonly eyes: string;
  /** How far it hangs below the chin. 0 is none. */
  readonly beard: number;
  /** For screen readers. */
  readonly description: string;
  /** A number from 0 to 1 for any other detail. */
  random(detail: number): number;
}

export function appearanceOf(look: HeroLook): Appearance {
  const { beards, ...bones } = BONES.get(look.race) ?? HUMAN;
  const random = (detail: number): number => hash(look.portrait, detail, 11);
  const pick = <Choice>(detail: number, choices: readonly Choice[]): Choice =>
    choices[Math.floor(random(detail) * choices.length)];
  const woman = look.portrait % 2 === 1;
  const [complexion, skin] = pick(0, Object.entries(SKINS));
  const [shade, hair] = pick(1, Object.entries(HAIRS));
  const beard = !woman && random(2) < beards[0] ? beards[1] : 0;
  const description = `A ${beard ? 'bearded ' : ''}${woman ? 'woman' : 'man'} with ${complexion} skin and ${shade} hair`;
  return { ...look, ...bones, woman, skin, hair, eyes: pick(3, EYES), beard, description, random };
}
