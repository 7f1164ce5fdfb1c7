// What can be told about an expression without running it.
import { WORD_MAX } from '../../vm/index.ts';
import { contains, type Value } from '../checking/checked-tree.ts';

export function withoutCasts(value: Value): Value {
  return value.kind === 'cast' ? withoutCasts(value.operand) : value;
}

export function callsFunction(value: Value): boolean {
  return contains(value, ({ kind }) => kind === 'call' || kind === 'print');
}

/** Whether working it out can do more than give a value. A division can fault. */
export function hasEffect(value: Value): boolean {
  return contains(value, (part) => {
    if (part.kind === 'builtIn') return !part.builtIn.sensor;
    if (part.kind === 'arithmetic') return part.operator === '/' || part.operator === '%';
    return part.kind === 'assign' || part.kind === 'call' || part.kind === 'print';
  });
}

const SMALL_SENSORS = new Set(['PX', 'PY', 'DIR', 'EDIR', 'AMMO', 'ID']);
/** No place, facing or team is larger. */
const SMALL = 255;

/** For a value that is never negative, a number that it never passes. Otherwise Infinity. */
function ceilingOf(value: Value): number {
  if (value.kind === 'number') return value.value < 0 ? Infinity : value.value;
  if (value.kind === 'comparison') return 1;
  if (value.kind === 'builtIn' && value.builtIn.name === 'random')
    return Math.min(WORD_MAX, ceilingOf(value.args[0]));
  if (value.kind === 'builtIn') return SMALL_SENSORS.has(value.builtIn.sensor ?? '') ? SMALL : Infinity;
  if (value.kind !== 'arithmetic') return Infinity;
  const [left, right] = [ceilingOf(value.left), ceilingOf(value.right)];
  if (value.operator === '&') return Math.min(left, right);
  return value.operator === '+' && left + right <= WORD_MAX ? left + right : Infinity;
}

export function isNeverNegative(value: Value): boolean {
  return ceilingOf(value) !== Infinity;
}
