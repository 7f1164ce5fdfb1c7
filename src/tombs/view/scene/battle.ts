import type { Look } from '../../rules/sights.ts';

export interface FoeGroup {
  readonly id: number;
  readonly look: Look;
  /** Not yet identified, and so only a silhouette. */
  readonly vague: boolean;
  readonly monsters: readonly { readonly id: number; readonly asleep: boolean }[];
}

export type Hue = 'fire' | 'cold' | 'shock' | 'poison' | 'holy' | 'arcane';

export type BattleEffect =
  | { readonly type: 'strike'; readonly monster: number; readonly damage: number }
  | { readonly type: 'miss'; readonly monster: number }
  | { readonly type: 'lunge'; readonly monster: number }
  /** With no monster, it covers the whole view. */
  | { readonly type: 'magic'; readonly monster?: number; readonly hue: Hue }
  /** The party is hit. */
  | { readonly type: 'hurt' };

export const DISPLAY_FONT = '"Cinzel", Georgia, serif';
