// What went wrong on a layout, in a beginner's words.
import { compassOf, DX, DY, FACINGS } from '../../grid/index.ts';
import type { Point, Pose } from '../rules/arena.ts';
import type { TankState } from '../rules/board.ts';
import type { TurnError } from '../rules/language.ts';
import type { Layout } from './layout.ts';
import type { Goal } from './lesson.ts';
import type { LessonMap } from './lesson-map.ts';

/** `when` is such as "on turn 4, at line 3". `top` is the word on top of the stack, where that is known. */
export const ERROR_MESSAGES: Readonly<
  Record<TurnError, (when: string, mnemonic?: string, top?: number) => string>
> = {
  WALL: (when) => `Your tank hit a wall ${when}.`,
  TANK: (when) => `Your tank drove into the enemy ${when}.`,
  AMMO: (when) => `Your tank tried to fire ${when}, while its last bullet was still flying.`,
  LOOP: (when) => `Your program got stuck ${when}: it ran 50 instructions and none of them was an action.`,
  DIV0: (when) => `Your program divided by 0 ${when}.`,
  ADDR: (when, mnemonic) =>
    mnemonic === 'LOAD' || mnemonic === 'STORE'
      ? `Your program used an address outside memory ${when}. Addresses go from 0 to 4095. Did a loop carry on past the end of its words?`
      : `Your program jumped outside itself ${when}.`,
  STACK(when, mnemonic, top): string {
    if (mnemonic === 'POP') return `Your program tried to POP ${when}, but the stack was empty.`;
    if (mnemonic === 'RET' && top !== undefined)
      return `Your program reached RET ${when}, and found ${top} on top of the stack, which is no place in the program. Was the return address overwritten, or a PUSH left without its POP?`;
    if (mnemonic === 'RET')
      return `Your program reached RET ${when}, with no CALL to go back to. Did it run on into a subroutine, or leave a PUSH without its POP?`;
    if (mnemonic === 'IRET')
      return `Your program reached IRET ${when}, with no interrupt to go back from. Did it run on into a handler, or leave a PUSH without its POP?`;
    if (mnemonic === 'ADD' || mnemonic === 'SUB' || mnemonic === 'SET')
      return `Your program moved SP outside the stack ${when}. It may remove only as many words as it has put there, and the stack has only so much room.`;
    return `The stack was full ${when}. Each PUSH needs a POP, each CALL a RET, and a recursion a case that ends it.`;
  },
};

export function counted(count: number, thing: string): string {
  return `${count.toLocaleString('en')} ${thing}${count === 1 ? '' : 's'}`;
}

export function isAt(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

/** What is amiss with a tank whose program has ended, if anything is. `trail` is every tile that it has been on. */
export function faultAtEnd(
  tank: TankState,
  trail: readonly Point[],
  lessonMap: LessonMap,
  layout: Layout,
): string | undefined {
  if (lessonMap.flag && !isAt(tank, lessonMap.flag)) return missedFlag(tank, trail, lessonMap.flag);
  const missed = missedCheckpoints(trail, lessonMap);
  if (missed > 0) return `Your program ended with ${counted(missed, 'checkpoint')} still to drive over.`;
  if (layout.facing && tank.facing !== layout.facing)
    return `Your tank ended facing ${compassOf(tank.facing)}, and should face ${compassOf(layout.facing)}.`;
  return undefined;
}

export function missedCheckpoints(trail: readonly Point[], { checkpoints }: LessonMap): number {
  return checkpoints.filter((checkpoint) => !trail.some((tile) => isAt(tile, checkpoint))).length;
}

function missedFlag(tank: Pose, trail: readonly Point[], flag: Point): string {
  const [across, down] = [flag.x - tank.x, flag.y - tank.y];
  const steps = Math.abs(across) + Math.abs(down);
  const tiles = counted(steps, 'tile');
  if (trail.every((tile) => isAt(tile, tank)))
    return `Your program ended before the tank had moved. The flag is ${tiles} away.`;
  if (trail.some((tile) => isAt(tile, flag)))
    return `Your tank was on the flag, but stopped ${tiles} past it.`;
  const way = FACINGS.indexOf(tank.facing);
  const isAhead = across === DX[way] * steps && down === DY[way] * steps;
  return `Your tank stopped ${tiles} ${isAhead ? 'short of' : 'away from'} the flag.`;
}

/** `hp` is that of each enemy. */
export function enemiesLeft(hp: readonly number[]): string {
  if (hp.length === 1) return `the enemy still had ${hp[0]} HP`;
  const living = hp.filter((left) => left > 0).length;
  return living === 1 ? 'one enemy was still alive' : `${living} enemies were still alive`;
}

export function outOfTime(goal: Goal, turns: number, enemyHp: readonly number[]): string {
  const after = `After ${counted(turns, 'turn')},`;
  if (goal === 'destroy') return `${after} ${enemiesLeft(enemyHp)}.`;
  if (goal === 'reach') return `${after} your tank had still not reached the flag.`;
  return `${after} your program had still not finished. Does one of its loops have no way out?`;
}
