import { ENEMY, WALL } from '../../../tanks/index.ts';
import { describeTile, type Game, placeOf } from '../../../tombs/rules/view.ts';
import type { Scout, ScoutEvent } from '../../rules/view.ts';

export function whereItLies(game: Game, { dungeon, tile }: Scout): string {
  const { x, y } = placeOf(tile);
  return `The scout lies at ${x}, ${y} on ${describeTile(game, dungeon, tile)}.`;
}

/** For the debug line, as a tank has. */
export function readoutOf(event: ScoutEvent): string | undefined {
  switch (event.type) {
    case 'scoutMoved':
      return `AT ${event.to.x}, ${event.to.y}`;
    case 'scoutScanned':
      return `SCAN: ${event.found === WALL ? 'WALL' : event.found === ENEMY ? 'ENEMY' : 'DOOR'} ${event.distance}`;
    case 'scoutPinged':
      return `PING: ${event.target.x}, ${event.target.y}`;
    case 'scoutFired':
      return 'FIRE';
    case 'scoutErred':
      return event.isHandled ? 'BUMP' : `ERR: ${event.error}`;
    case 'scoutHalted':
      return `HALT: ${event.why}`;
    default:
      return undefined;
  }
}

/** For the account of a run, which leaves out its ordinary steps. `lines` has the line of each instruction. */
export function newsOf(event: ScoutEvent, lines: readonly number[]): string | undefined {
  switch (event.type) {
    case 'scoutFired':
      return event.stunned ? 'Its spark stuns a patrol.' : undefined;
    case 'scoutKicked':
      return `A patrol kicks it${event.hp > 0 ? `. It has ${event.hp} HP left` : ' to pieces'}.`;
    case 'scoutErred':
      return event.isHandled ? undefined : `ERR: ${event.error} on line ${lines[event.address]}.`;
    case 'scoutHalted':
      return event.why === 'END' ? 'Its program ends.' : undefined;
    default:
      return undefined;
  }
}
