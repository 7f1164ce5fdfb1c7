// Checks Clockwork's part of a save that has just been opened. The schemas check each part's shape, and this the rest.
import { SnapshotError, type World } from '../../engine/index.ts';
import { Body } from '../../grid/index.ts';
import { DEPTHS, placeOf, refusalOf } from '../../tombs/rules/index.ts';
import { linkerOf, Processor } from '../../vm/index.ts';
import { type ClockworkState, clockworkOf } from './clockwork-state.ts';
import { compileForDuel } from './duels.ts';
import { PRIZES } from './parts.ts';
import { Automaton, type Challenge, type Scout } from './state.ts';
import { syncWithTombs } from './upkeep.ts';
import { vaultHere } from './vaults.ts';

export function resumeClockwork(world: World): void {
  const clockwork = clockworkOf({ world });
  if (!fitsTogether(clockwork))
    throw new SnapshotError("The saved world is damaged: the scout's parts do not fit together.");
  syncWithTombs(clockwork);
  // A duel costs nothing, so one that cannot be played is dropped, and the game still opens.
  if (clockwork.challenge && !canBePlayed(clockwork, clockwork.challenge)) clockwork.challenge = null;
}

function fitsTogether(clockwork: ClockworkState): boolean {
  const { world, scout, parts } = clockwork;
  const isScoutsAlone = [Automaton, Processor].every((component) => {
    const { entities } = world.query(component);
    return entities.length === (scout ? 1 : 0) && entities.at(0) === scout?.entity;
  });
  return isScoutsAlone && parts.length <= PRIZES.length && (!scout || isWhole(clockwork, scout));
}

function isWhole({ world, build }: ClockworkState, { entity, status, tile, home, spring }: Scout): boolean {
  const { depth } = placeOf(tile);
  if (depth > DEPTHS || world.has(entity, Body)) return false;
  if (status !== 'running') return true;
  const linked = world.shared(linkerOf)(world.store(Processor).program[entity]);
  return depth === placeOf(home).depth && spring <= build.spring && typeof linked !== 'string';
}

function canBePlayed(clockwork: ClockworkState, { program }: Challenge): boolean {
  const vault = vaultHere(clockwork);
  return vault !== undefined && !vault.open && !refusalOf(() => compileForDuel(program));
}
