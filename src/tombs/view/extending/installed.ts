import type { Game, Point } from '../../rules/view.ts';
import type { AddedProp, Extension } from './extension.ts';

let installed: readonly Extension[] = [];

/** Called once, as the page loads. */
export function install(given: readonly Extension[]): void {
  installed = given;
}

export function extensions(): readonly Extension[] {
  return installed;
}

export function addedPropsOn(game: Game, depth: number = game.place.depth): AddedProp[] {
  return installed
    .flatMap(({ addedProps }) => addedProps?.(game) ?? [])
    .filter((each) => each.depth === depth);
}

export function addedPropsAt(addedProps: readonly AddedProp[], { x, y }: Point): AddedProp[] {
  return addedProps.filter((addedProp) => addedProp.x === x && addedProp.y === y);
}

export function addedPropsHere(game: Game): AddedProp[] {
  return game.party.dungeon === 0 ? [] : addedPropsAt(addedPropsOn(game), game.place);
}
