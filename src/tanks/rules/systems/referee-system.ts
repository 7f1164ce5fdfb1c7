import type { Entity, System, World } from '../../../engine/index.ts';
import { Body } from '../../../grid/index.ts';
import { Processor } from '../../../vm/index.ts';
import { COLOURS } from '../arena.ts';
import { tankEventsOf } from '../events.ts';
import { fieldOf } from '../field.ts';
import { MatchProgress, type Outcome, Tank } from '../state.ts';

/** Counts the turn, and says whether the match is over. If it is not, destroyed tanks become wrecks. */
export const refereeSystem: System = { name: 'RefereeSystem', phase: 'judge', setup };

export function endMatch(world: World, outcome: Outcome): void {
  world.resource(MatchProgress).value.outcome = outcome;
  tankEventsOf(world).emit({ type: 'ended', ...outcome });
}

function setup(world: World): () => void {
  const progress = world.resource(MatchProgress);
  const { tanks, activeTanks, bullets } = world.shared(fieldOf);
  const { team, hp, fellIn } = world.store(Tank);
  const { halt, error } = world.store(Processor);

  /** The team with the most HP in all wins. */
  function end(reason: Outcome['reason']): void {
    const { entities } = tanks;
    const totals = entities.map((tank) =>
      entities.reduce((sum, other) => sum + (team[other] === team[tank] ? Math.max(0, hp[other]) : 0), 0),
    );
    const most = Math.max(...totals);
    const first = totals.indexOf(most);
    const isTied = entities.some((tank, at) => totals[at] === most && team[tank] !== team[entities[first]]);
    endMatch(world, { winner: isTied || most === 0 ? 'draw' : COLOURS[first], reason });
  }

  /** With only one team in the match, as in a lesson, it plays on for as long as it has a tank. */
  function isDecided(): boolean {
    const teamsOf = (entities: readonly Entity[]): number => new Set(entities.map((tank) => team[tank])).size;
    return (
      teamsOf(activeTanks.entities.filter((tank) => hp[tank] > 0)) < Math.min(2, teamsOf(tanks.entities))
    );
  }

  function judge(anyDestroyed: boolean, anyRunning: boolean): void {
    if (anyDestroyed && isDecided()) end('destroyed');
    else if (!anyRunning && bullets.entities.length === 0) end('halted');
    else if (progress.value.turn >= progress.value.turnLimit) end('turn-limit');
    else {
      for (const tank of activeTanks.entities.filter((each) => hp[each] <= 0)) {
        world.remove(tank, Body);
        fellIn[tank] = progress.value.turn;
      }
    }
  }

  return (): void => {
    const now = progress.value;
    const { entities } = activeTanks;
    let anyDestroyed = false;
    let anyRunning = false;
    for (let i = 0; i < entities.length; i++) {
      if (hp[entities[i]] <= 0) anyDestroyed = true;
      else if (halt[entities[i]] === 0) anyRunning = true;
    }
    // A wreck kept its error for the turn in which it fell.
    if (entities.length < tanks.entities.length)
      for (const tank of tanks.entities) if (fellIn[tank] > 0) error[tank] = 0;
    const isLast = ++now.turn >= now.turnLimit;
    // A mod may have ended the match already.
    if ((anyDestroyed || !anyRunning || isLast) && now.outcome === null) judge(anyDestroyed, anyRunning);
  };
}
