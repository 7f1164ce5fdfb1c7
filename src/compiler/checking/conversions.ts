// Which values may be given where: C's rules for assigning, passing, returning and comparing.
import { refuse } from '../errors.ts';
import type { Checked, Value } from './checked-tree.ts';
import { isNull } from './constants.ts';
import { isInteger, isReadOnly, merged, pointerTo, spellType, type Type, VOID, withConst } from './types.ts';

export function quoteType(type: Type): string {
  const spelled = spellType(type);
  return `"${spelled.length > 60 ? `${spelled.slice(0, 60)}…` : spelled}"`;
}

/** What two pointers both point to, whether or not it is const. */
export function sharedTarget(a: Type, b: Type): Type | undefined {
  if (a.kind !== 'pointer' || b.kind !== 'pointer') return undefined;
  return merged(withConst(a.target, false), withConst(b.target, false));
}

/** The type in which two pointers meet, in `==` or `?:`. Either may be null, or `void *`. */
export function commonPointer(a: Value, b: Value): Type | undefined {
  if (a.type.kind === 'pointer' && isNull(b)) return a.type;
  if (b.type.kind === 'pointer' && isNull(a)) return b.type;
  if (a.type.kind !== 'pointer' || b.type.kind !== 'pointer') return undefined;
  const targets = [a.type.target, b.type.target];
  if (targets.some(({ kind }) => kind === 'void'))
    return pointerTo(withConst(VOID, targets.some(isReadOnly)));
  const shared = sharedTarget(a.type, b.type);
  return shared && pointerTo(withConst(shared, targets[0].isConst || targets[1].isConst));
}

/** Refuses a value that cannot be stored in a `wanted`. `receiver` is the subject of the message. */
export function checkAssignable(value: Checked, wanted: Type, receiver: string): void {
  const given = value.type;
  if (isInteger(wanted) && isInteger(given)) return;
  if (wanted.kind === 'pointer' && isNull(value)) return;

  let advice = '';
  if (wanted.kind === 'pointer' && given.kind === 'pointer') {
    const [to, from] = [wanted.target, given.target];
    const isShared = sharedTarget(wanted, given) !== undefined;
    const dropsConst = (isShared ? from.isConst : isReadOnly(from)) && !to.isConst;
    const fits = isShared || to.kind === 'void' || from.kind === 'void';
    if (fits && !dropsConst) return;
    advice = fits ? ' That would let a const be changed.' : ' They are incompatible pointers.';
  } else if (wanted.kind === 'pointer') advice = ' For the address of a variable, put & before it.';
  else if (value.kind === 'address' && value.variable.text !== undefined) {
    advice = " One character goes in single quotes: 'A'.";
  } else advice = ' For what a pointer points to, put * before it.';
  refuse(
    value.at,
    `${receiver} needs ${quoteType(withConst(wanted, false))}, but this is ${quoteType(given)}.${advice}`,
  );
}
