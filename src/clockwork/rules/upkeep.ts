import { DIRECTIONS } from '../../grid/index.ts';
import { beside, featureAt, isHazard, isPlainWay, placeOf, tileOf } from '../../tombs/rules/index.ts';
import type { ClockworkState } from './clockwork-state.ts';
import { endRun, gainOf, recover } from './runs.ts';
import type { Scout } from './state.ts';
import { setVaults } from './vaults.ts';

/**
 * Updates Clockwork's state to fit the Tombs'. It goes by the state and not by events, because anything may have
 * happened while Clockwork was switched off.
 */
export function syncWithTombs(clockwork: ClockworkState): void {
  updateScout(clockwork);
  updateVaults(clockwork);
}

const isPartyAt = ({ game: { party } }: ClockworkState, dungeon: number, tile: number): boolean =>
  party.dungeon === dungeon && party.tile === tile;

/** Nobody can stand on a chute or a teleporter, so a scout that lies on a hazard is lifted from beside it. */
function isInReach({ game }: ClockworkState, { dungeon, tile }: Scout): boolean {
  if (game.party.dungeon !== dungeon) return false;
  const { level, place } = game;
  const isBeside = (way: number): boolean =>
    isPlainWay(level, place, way) && tileOf(beside(place, way)) === tile;
  return game.party.tile === tile || (DIRECTIONS.some(isBeside) && isHazard(featureAt(level, placeOf(tile))));
}

function updateScout(clockwork: ClockworkState): void {
  const { scout, game } = clockwork;
  if (!scout) return;
  if (scout.status === 'running' && !isPartyAt(clockwork, scout.dungeon, scout.home))
    endRun(clockwork, scout, 'left');
  if (scout.status !== 'lying') return;
  if (!game.dungeons.some(({ id }) => id === scout.dungeon)) {
    // Like the heroes, it comes home from a dungeon that has been regenerated.
    recover(clockwork, scout);
  } else if (scout.awaited && isInReach(clockwork, scout)) {
    recover(clockwork, scout);
    clockwork.tell(`You pick up the scout. ${gainOf(scout)}`);
  }
}

function updateVaults(clockwork: ClockworkState): void {
  const { game, vaults, challenge } = clockwork;
  if (challenge && !isPartyAt(clockwork, challenge.dungeon, challenge.tile)) clockwork.challenge = null;
  const { dungeon } = game.party;
  if (dungeon !== 0) {
    vaults[dungeon] ??= setVaults(game.mapOf(dungeon));
    return;
  }
  for (const key of Object.keys(vaults))
    if (!game.dungeons.some(({ id }) => id === Number(key))) delete vaults[key];
}
