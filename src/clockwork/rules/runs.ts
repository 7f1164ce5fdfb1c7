// Begins, plays and ends a run of the scout.
import { translateProgram } from '../../compiler/index.ts';
import { bindSchedule, seedFrom, type World } from '../../engine/index.ts';
import { Body } from '../../grid/index.ts';
import { countTiles, demand, type Point, placeOf, unionOf } from '../../tombs/rules/index.ts';
import { type Bytecode, type InstructionSet, loaderOf, Processor } from '../../vm/index.ts';
import type { ClockworkState } from './clockwork-state.ts';
import { lookRound } from './senses.ts';
import { type Ending, type ReadonlyScout, SCOUT_PARTS, type Scout, type ScoutProgram } from './state.ts';

export interface RunOptions {
  readonly spring: number;
  readonly facing: number;
  /** Whether the party takes what it brings back, and picks it up. */
  readonly awaited: boolean;
}

export function buildScout(clockwork: ClockworkState): Scout {
  clockwork.world.spawn(...SCOUT_PARTS);
  return clockwork.scout as Scout;
}

/** Refuses the command that is being planned, unless the program assembles. */
export function bytecodeOf(program: ScoutProgram, set: InstructionSet): Bytecode {
  const { bytecode, diagnostics } = translateProgram(program, { set });
  const error = diagnostics.find(({ severity }) => severity === 'error');
  demand(bytecode, `“${program.name}” has an error on line ${error?.line}: ${error?.message}`);
  return bytecode;
}

/** Sets the scout down on the party's tile, with its CPU as new. */
export function beginRun(
  clockwork: ClockworkState,
  scout: Scout,
  bytecode: Bytecode,
  setup: RunOptions,
): void {
  const { world, game } = clockwork;
  const { entity } = scout;
  const { dungeon, tile } = game.party;
  world.remove(entity, Processor);
  world.add(entity, Processor);
  world.shared(loaderOf).load(entity, bytecode, seedFrom(game.progress.seed, 'scout', scout.runs++));

  const { spring, facing, awaited } = setup;
  // A stun may outlast the run that dealt it.
  const stunned = scout.stunned.filter((id) => game.patrols.byId(id)?.rest);
  Object.assign(scout, { status: 'running', dungeon, tile, home: tile, facing, spring });
  Object.assign(scout, {
    awaited: Number(awaited),
    turn: 0,
    readyAt: 0,
    radio: 0,
    sent: 0,
    stunned,
    ending: null,
  });
  Object.assign(scout, { steps: [], kicks: [], seen: '', secrets: [], hazards: [], charted: 0 });
  lookRound(clockwork, scout);
}

const scoutTurnOf = (world: World): (() => void) => bindSchedule(world, 'scout');

/** Plays this many turns, or fewer if the run ends first. */
export function playTurns({ world }: ClockworkState, scout: Scout, turns: number): void {
  const playTurn = world.shared(scoutTurnOf);
  world.add(scout.entity, Body);
  for (let left = turns; left > 0 && scout.status === 'running'; left--) playTurn();
  world.remove(scout.entity, Body);
}

export function isWithParty({ awaited, tile, home }: Scout): boolean {
  return awaited === 1 && tile === home;
}

/** Where the latest run began, and then a tile for each step. */
export function trailOf({ home, steps }: ReadonlyScout): Point[] {
  return [home, ...steps].map(placeOf).map(({ x, y }) => ({ x, y }));
}

const STOPPED: Readonly<Record<Ending, string>> = {
  back: 'The scout is back',
  unwound: "The scout's spring has run down",
  halted: "The scout's program has halted",
  broken: 'A patrol has smashed the scout',
  left: 'With nobody waiting for it, the scout stops',
};

export function gainOf({ charted }: ReadonlyScout): string {
  if (charted === 0) return 'It has seen nothing new.';
  return `It has added ${charted} ${charted === 1 ? 'tile' : 'tiles'} to the map.`;
}

/** How the latest run ended, in words. */
export function reportOf(scout: ReadonlyScout): string {
  const { ending, status, tile } = scout;
  const { x, y } = placeOf(tile);
  if (ending === null) return '';
  if (status === 'lying') return `${STOPPED[ending]}. It lies at ${x}, ${y} until it is fetched.`;
  return `${STOPPED[ending === 'broken' ? ending : 'back']}. ${gainOf(scout)}`;
}

/** One that stops at the party's feet is as good as back. */
export function endRun(clockwork: ClockworkState, scout: Scout, ending: Ending): void {
  Object.assign(scout, { status: 'lying', ending });
  if (isWithParty(scout) && ending !== 'left') recover(clockwork, scout);
  clockwork.emit({ type: 'scoutStopped', ending });
  clockwork.tell(reportOf(scout));
}

/** What the scout has seen so far joins the map. */
export function addSeenToMap({ game }: ClockworkState, scout: Scout): void {
  const dungeon = game.dungeons.find(({ id }) => id === scout.dungeon);
  if (!dungeon) return;
  const level = placeOf(scout.tile).depth - 1;
  const before = countTiles(dungeon.seen[level]);
  dungeon.seen[level] = unionOf(dungeon.seen[level], scout.seen);
  dungeon.doors = [...new Set([...dungeon.doors, ...scout.secrets])];
  dungeon.spotted = [...new Set([...dungeon.spotted, ...scout.hazards])];
  scout.charted += countTiles(dungeon.seen[level]) - before;
}

/** The scout is in the party's hands again. */
export function recover(clockwork: ClockworkState, scout: Scout): void {
  addSeenToMap(clockwork, scout);
  scout.status = 'carried';
}
