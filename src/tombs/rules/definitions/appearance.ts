// What the rules tell a view about a level: only what the party could know.
import type { Landmark, Place, Point, Style } from '../maps/maps.ts';

/**
 * A face as it appears from one side. A secret door is `wall` until it is found.
 * `barred` is a one-way door or an unopened shortcut, from the side that does not open.
 */
export type SeenFace = 'wall' | 'open' | 'door' | 'locked' | 'barred' | 'secret';

/** Something that stands on a tile. Hazards appear only once they are known. */
export type Prop =
  | 'entrance'
  | 'stairs-up'
  | 'stairs-down'
  | 'elevator'
  | 'lever'
  | 'lever-pulled'
  | 'key'
  | 'chest'
  | 'chest-open'
  | 'lair'
  | 'boss'
  /** Stairs down that a guardian holds. */
  | 'guardian'
  /** Someone whom a quest has sent the party to bring home. */
  | 'stray'
  | 'event'
  | 'remains'
  | 'camp'
  | 'pit'
  | 'chute'
  | 'teleporter'
  | 'spinner'
  | Landmark;

/** How to draw a monster or a hero. */
export interface Look {
  /** The name of an icon in the game-icons set. */
  readonly figure: string;
  /** A colour such as `#7fae52`, which tells kin apart. */
  readonly tint: string;
  /** 1 is as tall as a person. */
  readonly size: number;
  /** Something drawn with the figure, which also tells kin apart. */
  readonly prop?: 'crown' | 'horns' | 'halo' | 'flames' | 'frost' | 'sparks' | 'fumes' | 'shadow' | 'chains';
}

export const NOTE_ICONS = ['note', 'danger', 'treasure', 'question', 'star'] as const;

export interface Note {
  readonly icon: (typeof NOTE_ICONS)[number];
  readonly text: string;
}

export interface Surroundings {
  /** The dungeon's id. */
  readonly dungeon: number;
  readonly style: Style;
  readonly party: Place & { readonly direction: number };
  /** How many tiles the party's light reaches. In a dark zone it is 0. */
  readonly light: number;
  readonly patrols: readonly (Point & { readonly id: number; readonly look: Look })[];
  /** What stands on this level's `guardian` or `boss` tile. */
  readonly keeper?: Look;
  face(point: Point, direction: number): SeenFace;
  prop(point: Point): Prop | undefined;
  isDark(point: Point): boolean;
}

/** One level of the automap. Ask for a tile's details only if it `isSeen`. */
export interface Chart extends Pick<Surroundings, 'face' | 'prop' | 'isDark'> {
  readonly depth: number;
  /** Missing if the party is on another level. */
  readonly party?: Point & { readonly direction: number };
  /** Those in sight now. */
  readonly patrols: readonly Point[];
  isSeen(point: Point): boolean;
  isTrodden(point: Point): boolean;
  isAntiMagic(point: Point): boolean;
  note(point: Point): Note | undefined;
}
