// What the party sees, and what goes on its map.
import { DIRECTIONS, turned } from '../../../grid/index.ts';
import { beside, DARK, faceAt, inZone, isInside, isRock, type Place, tileOf } from '../maps/maps.ts';
import { hasTile, withTile } from '../maps/tile-sets.ts';
import type { Game, ReadonlyGame } from '../state/game.ts';
import { doorAt, edgeOf, featureAt, isHazard } from './passages.ts';

const TORCHLIGHT = 4;
const SPELL_LIGHT = 7;

export function lightOf(game: ReadonlyGame): number {
  if (inZone(game.level, game.place, DARK)) return 0;
  return game.party.auras.light ? SPELL_LIGHT : Math.max(0, TORCHLIGHT - game.party.gloom);
}

/** The party's tile, its open neighbours, and a cone ahead as far as the light goes. */
export function tilesInSight(game: ReadonlyGame): Place[] {
  const { level, place, party } = game;
  const light = lightOf(game);
  const seen = new Map([[tileOf(place), place]]);
  const look = (from: Place, direction: number): Place | undefined => {
    const next = beside(from, direction);
    if (light === 0 || faceAt(level, from, direction) !== 'open' || inZone(level, next, DARK))
      return undefined;
    seen.set(tileOf(next), next);
    return next;
  };

  for (const direction of DIRECTIONS) look(place, direction);
  let ahead: Place | undefined = place;
  for (let distance = 0; ahead && distance <= light; distance++) {
    for (const quarters of [1, -1]) {
      let aside: Place | undefined = ahead;
      for (let across = 0; aside && across < Math.min(distance, 3); across++)
        aside = look(aside, turned(party.facing, quarters));
    }
    ahead = distance < light ? look(ahead, party.facing) : undefined;
  }
  return [...seen.values()];
}

function markSeen({ dungeon }: Game, place: Place): void {
  dungeon.seen[place.depth - 1] = withTile(dungeon.seen[place.depth - 1], place);
}

export function isTrodden({ dungeon }: ReadonlyGame, place: Place): boolean {
  return hasTile(dungeon.trodden[place.depth - 1], place);
}

export function chartSurroundings(game: Game): void {
  const { dungeon, place } = game;
  dungeon.trodden[place.depth - 1] = withTile(dungeon.trodden[place.depth - 1], place);
  for (const seen of tilesInSight(game)) markSeen(game, seen);
}

function tilesAround({ place }: Game, radius: number): Place[] {
  const span = Array.from({ length: radius * 2 + 1 }, (_, i) => i - radius);
  return span
    .flatMap((dy) => span.map((dx) => ({ ...place, x: place.x + dx, y: place.y + dy })))
    .filter(isInside);
}

/** Finds the secret doors of these tiles. Returns whether there were any. */
export function findSecretDoors(game: Game, places: readonly Place[]): boolean {
  const { dungeon, level } = game;
  const before = dungeon.doors.length;
  for (const place of places) {
    for (const direction of DIRECTIONS) {
      const edge = edgeOf(place, direction);
      if (
        faceAt(level, place, direction) !== 'door' ||
        !doorAt(level, place, direction)?.secret ||
        dungeon.doors.includes(edge)
      )
        continue;
      dungeon.doors.push(edge);
      markSeen(game, place);
    }
  }
  if (dungeon.doors.length > before) game.emit({ type: 'found', what: 'secret' });
  return dungeon.doors.length > before;
}

/** Finds the secret doors and hazards of these tiles. Returns whether there were any. */
export function uncover(game: Game, places: readonly Place[]): boolean {
  const { dungeon, level } = game;
  const hazards = places.filter(
    (place) =>
      isHazard(featureAt(level, place)) &&
      !isTrodden(game, place) &&
      !dungeon.spotted.includes(tileOf(place)),
  );
  dungeon.spotted.push(...hazards.map(tileOf));
  if (hazards.length > 0) game.emit({ type: 'found', what: 'hazard' });
  return findSecretDoors(game, places) || hazards.length > 0;
}

export function revealAround(game: Game, radius: number): void {
  const places = tilesAround(game, radius).filter((place) => !isRock(game.level, place));
  for (const place of places) markSeen(game, place);
  uncover(game, places);
}
