import { DIRECTIONS } from '../../grid/index.ts';
import { beside, featureAt, isHazard, isPlainWay, placeOf, tileOf } from '../../tombs/rules/index.ts';
import { endRun, gainOf, recover } from './runs.ts';
import type { Scout } from './state.ts';
import { setVaults } from './vaults.ts';
import type { Works } from './works.ts';

/**
 * Brings Clockwork into step with the Tombs. It goes by the state and not by events, because anything may have
 * happened while Clockwork was switched off.
 */
export function keepInStep(works: Works): void {
  tendScout(works);
  tendVaults(works);
}

const isPartyAt = ({ game: { party } }: Works, dungeon: number, tile: number): boolean =>
  party.dungeon === dungeon && party.tile === tile;

/** Nobody can stand on a chute or a teleporter, so a scout that lies on a hazard is lifted from beside it. */
function isInReach({ game }: Works, { dungeon, tile }: Scout): boolean {
  if (game.party.dungeon !== dungeon) return false;
  const { level, place } = game;
  const isBeside = (way: number): boolean =>
    isPlainWay(level, place, way) && tileOf(beside(place, way)) === tile;
  return game.party.tile === tile || (DIRECTIONS.some(isBeside) && isHazard(featureAt(level, placeOf(tile))));
}

function tendScout(works: Works): void {
  const { scout, game } = works;
  if (!scout) return;
  if (scout.status === 'running' && !isPartyAt(works, scout.dungeon, scout.home))
    endRun(works, scout, 'left');
  if (scout.status !== 'lying') return;
  if (!game.dungeons.some(({ id }) => id === scout.dungeon)) {
    // Like the heroes, it comes home from a dungeon that has been regenerated.
    recover(works, scout);
  } else if (scout.awaited && isInReach(works, scout)) {
    recover(works, scout);
    works.tell(`You pick up the scout. ${gainOf(scout)}`);
  }
}

function tendVaults(works: Works): void {
  const { game, vaults, challenge } = works;
  if (challenge && !isPartyAt(works, challenge.dungeon, challenge.tile)) works.challenge = null;
  const { dungeon } = game.party;
  if (dungeon !== 0) {
    vaults[dungeon] ??= setVaults(game.mapOf(dungeon));
    return;
  }
  for (const key of Object.keys(vaults))
    if (!game.dungeons.some(({ id }) => id === Number(key))) delete vaults[key];
}
