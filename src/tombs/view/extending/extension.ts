// What a plugin that ships with the game may add to its screens.
import type { FunctionComponent } from 'preact';
import type { Game, Place } from '../../rules/view.ts';
import type { Pen } from '../art/paint.ts';
import type { MapSymbol } from '../automap/symbols.ts';
import type { AddedAction, Binding } from '../dungeon/input/bindings.ts';
import type { MenuEntry } from '../dungeon/menu.tsx';
import type { Banner } from '../dungeon/playback/banners.ts';
import type { Session } from '../session.ts';
import type { AddedBuilding } from '../town/buildings.ts';

export interface AddedPropKind {
  /** For the map's legend. Its picture is kept under this name too. */
  readonly name: string;
  readonly symbol: MapSymbol;
  /** Paints on a square of `GRID` units: a wall prop around x = 0, and a floor prop standing on the bottom. */
  readonly paint: (pen: Pen) => void;
  /** The colour of the light that it gives. */
  readonly glow: string;
  /** What to call it, as in "You see a vault". With this, a walk stops for it once, and Go to lists it. */
  readonly noun?: string;
}

/** A prop on a tile's floor, or with a `direction`, on that wall of the tile. */
export interface AddedProp extends Place {
  readonly kind: AddedPropKind;
  readonly direction?: number;
  /** For the log, when the party comes to its tile. */
  readonly greeting?: string;
  /** It is on the map even if its tile is not. */
  readonly isKnown?: boolean;
}

export interface OverlayProps {
  readonly session: Session;
  /** Shows a banner over the view, and adds its text to the log. */
  readonly announce: (banner: Banner) => void;
}

/** Its functions are called at every step, so they have to be quick. */
export interface Extension {
  readonly building?: AddedBuilding;
  /** Keys for its menu entries, which the player can change like any other. */
  readonly bindings?: Readonly<Record<AddedAction, Binding>>;
  /** Entries for the exploring menu. */
  readonly tools?: (session: Session) => MenuEntry[];
  /** Entries for the party's tile. */
  readonly here?: (session: Session) => MenuEntry[];
  /** Its props in the dungeon that the party is in. */
  readonly addedProps?: (game: Game) => AddedProp[];
  /** For its dialogs in a dungeon. */
  readonly Overlay?: FunctionComponent<OverlayProps>;
  /** Whether its overlay is sending a stream of commands, for which the view behind need not be drawn again. */
  readonly coversView?: (game: Game) => boolean;
}
