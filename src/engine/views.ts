// What a plugin shows. It describes, and the game's screen draws, so a view works in a replay too and knows no DOM.

import type { Command } from './plugin.ts';
import { copyOf } from './snapshot.ts';
import type { World } from './world.ts';

/**
 * `x` and `y` are a tile, and `size` is a share of one. In the Tombs they are on the party's level, and the mark
 * goes on the map. A colour is as in CSS.
 */
export type Mark =
  | {
      readonly shape: 'box' | 'disc' | 'ring';
      readonly x: number;
      readonly y: number;
      readonly colour: string;
      readonly size?: number;
    }
  | {
      readonly shape: 'text';
      readonly x: number;
      readonly y: number;
      readonly colour: string;
      readonly text: string;
    }
  /** A wash of colour over the whole canvas. */
  | { readonly shape: 'tint'; readonly colour: string }
  /** A line beside the canvas, with a bar if it has a `gauge` from 0 to 1. In the Tombs, a `command` makes it a button. */
  | { readonly shape: 'hud'; readonly text: string; readonly gauge?: number; readonly command?: Command };

export interface View {
  /** The game that a mod made it for. */
  readonly game?: string;
  /** It is given a copy, so that a game goes the same way whether or not it is watched. */
  readonly draw: (world: World) => readonly Mark[];
}

export const MAX_MARKS = 4000;

/** All that the plugins show of a world now. A view that fails says so on the HUD, and stops no other. */
export function marksOf(world: World): Mark[] {
  const { ruleset } = world;
  const views = ruleset.plugins.flatMap(({ id, views = [] }) => views.map((view) => ({ id, view })));
  if (views.length === 0) return [];
  const copy = copyOf(world);
  // A button sends its own mod's command, even where the game has one of that name.
  const keyed = (mod: string, mark: Mark): Mark =>
    mark.shape === 'hud' && mark.command
      ? { ...mark, command: { ...mark.command, type: ruleset.keyOf('commands', mod, mark.command.type) } }
      : mark;
  const marks = views.flatMap(({ id, view }): readonly Mark[] => {
    try {
      return view.draw(copy).map((mark) => keyed(id, mark));
    } catch (error) {
      return [{ shape: 'hud', text: (error as Error).message }];
    }
  });
  return marks.slice(0, MAX_MARKS);
}
