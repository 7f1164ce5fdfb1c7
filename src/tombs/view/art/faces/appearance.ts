// A hero's appearance: the race sets the face's shape, and the portrait's number the rest.
import type { Face, Game, Hero, HeroClass } from '../../../rules/view.ts';
import { hash } from '../paint.ts';

/** How to draw a hero. */
export interface HeroLook extends Face, Pick<HeroClass, 'tint' | 'hat'> {
  readonly clothes: NonNullable<HeroClass['clothes']>;
  /** Any whole number. Each gives another face. */
  readonly portrait: number;
  readonly state?: 'hurt' | 'dead' | 'stone';
}

/** A hero, or one of the townsfolk, who have tints of their own. */
export type Person = Pick<Hero, 'race' | 'heroClass' | 'portrait'> & { readonly tint?: string };

const USUAL_FACE: Face = { width: 1, nose: 1, ears: 0, beards: 0.55, beardLength: 26 };

/** The hall may name a race of a mod that is no longer loaded. */
export function lookOf({ content }: Game, person: Person): HeroLook {
  const {
    tint,
    hat,
    wearsAs = '',
    clothes = content.classes.find(wearsAs)?.clothes ?? 'robe',
  } = content.classes.get(person.heroClass);
  const face = { ...USUAL_FACE, ...content.races.find(person.race)?.face };
  return { ...face, clothes, hat, portrait: person.portrait, tint: person.tint ?? tint };
}

/** `share` is how much of their HP they have. */
export function stateOf(
  { content }: Game,
  { life, statuses }: Pick<Hero, 'life' | 'statuses'>,
  share: number,
): HeroLook['state'] {
  if (life !== 'alive') return 'dead';
  if (statuses.some((name) => content.statuses.get(name).petrifies)) return 'stone';
  return share <= 0.3 ? 'hurt' : undefined;
}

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

export interface Appearance extends HeroLook {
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
  const random = (detail: number): number => hash(look.portrait, detail, 11);
  const pick = <Choice>(detail: number, choices: readonly Choice[]): Choice =>
    choices[Math.floor(random(detail) * choices.length)];
  const woman = look.portrait % 2 === 1;
  const [complexion, skin] = pick(0, Object.entries(SKINS));
  const [shade, hair] = pick(1, Object.entries(HAIRS));
  const beard = !woman && random(2) < look.beards ? look.beardLength : 0;
  const description = `A ${beard ? 'bearded ' : ''}${woman ? 'woman' : 'man'} with ${complexion} skin and ${shade} hair`;
  return { ...look, woman, skin, hair, eyes: pick(3, EYES), beard, description, random };
}
