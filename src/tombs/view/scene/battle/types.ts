import type { Element, Look, StatusKind } from '../../../rules/view.ts';

/** What shows on a monster. */
export interface MonsterState {
  readonly hp: number;
  readonly maxHp: number;
  readonly statuses: readonly StatusKind[];
  /** It is winding up an attack for the next round. */
  readonly readied: boolean;
}

export interface MonsterGroupView {
  readonly id: number;
  readonly look: Look;
  /** What the party calls one of them, and several. */
  readonly title: readonly [string, string];
  /** Not yet identified, and so only a silhouette. */
  readonly vague: boolean;
  /** A boss or a guardian, who takes the middle of the view. */
  readonly grand: boolean;
  readonly monsters: readonly (MonsterState & { readonly id: number })[];
}

export type Hue = Element | 'arcane' | 'healing' | 'blessing' | 'curse';
export type AttackStyle = 'blade' | 'missile' | 'ambush';
export type FigureMotion = 'lunge' | 'flinch' | 'dodge' | 'rear' | 'rise' | 'flee';
/** The colour of some words, by what they tell. */
export type Tone = 'harm' | 'grave' | 'mend' | 'plain' | Hue;

/** Where `monster` may be left out, the effect is then the party's. */
export type BattleEffect =
  | { readonly type: 'move'; readonly monster: number; readonly move: FigureMotion }
  | { readonly type: 'blow'; readonly monster: number; readonly blow: AttackStyle }
  | { readonly type: 'magic'; readonly monster?: number; readonly hue: Hue }
  | { readonly type: 'words'; readonly monster?: number; readonly text: string; readonly tone: Tone }
  | { readonly type: 'change'; readonly monster: number; readonly to: Partial<MonsterState> }
  | { readonly type: 'status'; readonly monster: number; readonly status: StatusKind; readonly on: boolean }
  /** The party is hit: by claws, or by an element that comes from the last monster to move. */
  | { readonly type: 'hurt'; readonly by?: 'claws' | Hue }
  | { readonly type: 'quake' }
  | { readonly type: 'banner'; readonly text: string; readonly tone: Tone };
