// A C program's variables, as a breakpoint's condition names them.
import type { CVariable, InstructionSet, Listing } from '../../../vm/index.ts';
import type { Value, Vocabulary } from '../expression.ts';
import { startsFrom } from './line-starts.ts';

export function vocabularyAt(
  { symbols, compiled }: Listing,
  set: InstructionSet,
  address: number,
): Vocabulary {
  const variables = compiled?.variables.filter(({ from, to }) => from <= address && address < to);
  // A global's label would stand for its address, which is not what its name means in C.
  return compiled ? { set, variables } : { set, symbols };
}

/** For a breakpoint's line. Its pieces may differ, as a `for` starts before its variable exists, so this is the widest. */
export function vocabularyOn(listing: Listing, set: InstructionSet, line: number): Vocabulary {
  const size = ({ variables = [] }: Vocabulary): number => variables.length;
  return (listing.compiled ? startsFrom(listing, set, line) : [])
    .map((address) => vocabularyAt(listing, set, address))
    .reduce((widest, other) => (size(other) > size(widest) ? other : widest), vocabularyAt(listing, set, -1));
}

/** As in C, an array's is the address of its first word. */
export function valueOfVariable({ home, lengths }: CVariable, set: InstructionSet): Value<number> {
  if (home.kind === 'register') {
    const register = set.registers.findIndex(({ name }) => name === home.name);
    return (registers) => registers[register];
  }
  return (_, memory, frame = 0) => {
    const address = home.kind === 'address' ? home.address : frame + home.offset;
    return lengths.length > 0 ? address : (memory[address] ?? 0);
  };
}

/** How many words each of its indexes moves by. A pointer to an array cannot be indexed here. */
export function stridesOf({ lengths, holds, type }: CVariable): number[] {
  if (lengths.length === 0) return holds === 'pointer' && !type.includes('(') ? [1] : [];
  return lengths.map((_, at) => lengths.slice(at + 1).reduce((words, length) => words * length, 1));
}
