// A match's tanks and its result, for people.
import { type MatchResult, TANK_NAMES, type TankState, verdictOf } from '../../tanks/index.ts';
import { MAX_OUTPUT } from '../../vm/index.ts';
import { printable } from './diagnostics.ts';

export function describeTank({ x, y, facing, hp, error, halted }: Omit<TankState, 'team'>): string {
  const status = [error && `ERR: ${error}`, halted && 'halted'].filter(Boolean).join(', ');
  return `${`(${x},${y})`.padStart(7)} ${facing}  ${hp} HP  ${status}`;
}

/** What each tank printed, and then the verdict. */
export function describeResult(result: MatchResult): string[] {
  const { headline, why, notes } = verdictOf(result);
  const outputs = result.tanks.flatMap(({ output }, at) =>
    output === ''
      ? []
      : [
          `${TANK_NAMES[at]} printed:`,
          printable(output).replace(/\n$/, ''),
          ...(output.length === MAX_OUTPUT ? ['Any more was dropped.'] : []),
        ],
  );
  return [...outputs, `${headline}. ${why}`, ...notes];
}
