import type { Point } from '../../rules/maps/maps.ts';
import type { Game } from '../../rules/state/game.ts';
import type { Extension, Fixture } from './extension.ts';

let installed: readonly Extension[] = [];

/** Like the rules, they are settled once for the life of the page. */
export function install(given: readonly Extension[]): void {
  installed = given;
}

export function extensions(): readonly Extension[] {
  return installed;
}

export function fixturesOn(game: Game, depth: number = game.place.depth): Fixture[] {
  return installed.flatMap(({ fixtures }) => fixtures?.(game) ?? []).filter((each) => each.depth === depth);
}

export function fixturesAt(fixtures: readonly Fixture[], { x, y }: Point): Fixture[] {
  return fixtures.filter((fixture) => fixture.x === x && fixture.y === y);
}

export function fixturesHere(game: Game): Fixture[] {
  return game.party.dungeon === 0 ? [] : fixturesAt(fixturesOn(game), game.place);
}
