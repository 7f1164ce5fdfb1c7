// Outlines from game-icons.net (CC BY 3.0), each on a grid of 512. `.ci/add-figures.mjs` adds more.
import FIGURES from '../../../../assets/figures.json';

const OUTLINES = new Map(Object.values(FIGURES).flatMap((group) => Object.entries<string>(group)));

/** A mod may name a figure that the site does not have. It gets the robed figure. */
export function outlineOf(name: string): Path2D {
  return new Path2D(OUTLINES.get(name) ?? FIGURES.monsters.robe);
}
