// The locks of a level: a key to fetch for the gate, and a lair that guards the key to a vault.
import { UNREACHED } from '../../grid/index.ts';
import { type Chamber, isCloset, openness } from './chambers.ts';
import { best, ranked } from './choosing.ts';
import { blockFirstSpare, stepsFrom } from './distances.ts';
import type { Level } from './level.ts';
import { behind, beyond, TILES } from './level-grid.ts';
import { shutOff } from './secrets.ts';

/** A key lies at least this many steps farther from the way in than its lock does. */
const KEY_BEYOND_LOCK = 4;
/** No fight is this near to the way in. */
export const SAFE_STEPS = 10;

/** Returns the lair's chamber: the roomiest in its ward that is not a thoroughfare, where there is one. */
export function placeLair({ grid, plan, dice, fromWayIn, chambers }: Level): Chamber | undefined {
  const roominess = ({ tiles }: Chamber): number => tiles.filter((tile) => openness(grid, tile) >= 3).length;
  const rooms = chambers.filter((chamber) => chamber.ward === plan.lair && roominess(chamber) >= 2);
  for (const room of ranked(rooms, dice, (each) => Math.min(roominess(each), 8) - 2 * each.doors.length)) {
    const tiles = room.tiles.filter((tile) => fromWayIn[tile] > SAFE_STEPS && grid.exits(tile) > 1);
    const lair = blockFirstSpare(
      grid,
      ranked(tiles, dice, (tile) => openness(grid, tile)),
    );
    if (lair === undefined) continue;
    grid.put(lair, { kind: 'lair' });
    return room;
  }
  return undefined;
}

/** Puts the vault and both keys, each farther along than its lock. Returns whether there was room. */
export function placeLocks(level: Level, gate: number, lair: Chamber): boolean {
  const { grid, plan, dice, wayIn, chambers } = level;
  const [keyless, pastGate] = [stepsFrom(grid, wayIn, 'plain'), stepsFrom(grid, beyond(gate), 'plain')];
  // Tiles behind the gate sort after all the others.
  const order = (tile: number): number =>
    keyless[tile] === UNREACHED ? TILES + pastGate[tile] : keyless[tile];
  const after = (tiles: readonly number[], lock: number): number[] =>
    tiles.filter((tile) => grid.isFree(tile) && order(tile) >= order(lock) + KEY_BEYOND_LOCK);
  const remoteness = (tile: number): number => order(tile) - 4 * grid.exits(tile);

  const gateKey = best(after(grid.freeTiles(plan.key), behind(gate)), dice, remoteness);
  if (gateKey === undefined) return false;
  grid.put(gateKey, level.gate);

  const closets = chambers.filter((chamber) => chamber !== lair && isCloset(grid, chamber));
  const vault = best(closets, dice, ({ ward, tiles, doors }) => {
    const beforeLair = order(beyond(doors[0])) < order(lair.tiles[0]);
    return (ward === plan.vault ? 4 : 0) + (beforeLair ? 6 : 0) + Math.min(tiles.length, 6);
  });
  if (!vault) return false;
  grid.put(shutOff(grid, vault, { lock: level.vault.opens }), { kind: 'vault' });

  const doorstep = beyond(vault.doors[0]);
  const vaultKey =
    best(after(lair.tiles, doorstep), dice, remoteness) ??
    best(after(grid.freeTiles(), doorstep), dice, (tile) => -grid.exits(tile));
  if (vaultKey !== undefined) grid.put(vaultKey, level.vault);
  return vaultKey !== undefined;
}
