// Outlines from game-icons.net (CC BY 3.0), each on a grid of 512. `.ci/add-figures.mjs` adds more.
import shelves from '../../../../assets/figures.json';

export const MONSTER_FIGURES: readonly string[] = Object.keys(shelves.monsters);

const OUTLINES = new Map(Object.values(shelves).flatMap((storage) => Object.entries<string>(storage)));

export function hasFigure(name: string): boolean {
  return OUTLINES.has(name);
}

/** A mod may name a figure that the site does not carry. It gets a hooded stranger. */
export function outlineOf(name: string): Path2D {
  return new Path2D(OUTLINES.get(name) ?? shelves.monsters.robe);
}
