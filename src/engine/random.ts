// A generator's whole state is one 32-bit integer, so it fits in a component and is saved with the world.
// Replays and saves depend on these exact sequences, which is why no library's next version may choose them.

/** 2³² divided by the golden ratio: steps of this size visit every state before any repeats. */
const STRIDE = 0x9e3779b9 | 0;

/** Makes each bit of the result depend on every bit of the input. */
function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/** A generator's first state, fixed by what it is for: `seedFrom(matchSeed, 'blue')`. */
export function seedFrom(...parts: readonly (string | number)[]): number {
  return parts.map(String).reduce(stirredWith, 0);
}

function stirredWith(start: number, text: string): number {
  // Known for an integer from the start, it stays in a register. Checksums run this over megabytes.
  let state = start | 0;
  for (let i = 0; i < text.length; i++) state = scramble(nextState(state) ^ text.charCodeAt(i));
  // The length keeps ('ab', 'c') apart from ('a', 'bc').
  return scramble(nextState(state) ^ ~text.length);
}

export function nextState(state: number): number {
  return (state + STRIDE) | 0;
}

/** The number from 0 to `bound` - 1 that a state stands for. Move on with `nextState` before each roll. */
export function rollBelow(state: number, bound: number): number {
  return Math.floor(((scramble(state) >>> 0) * bound) / 2 ** 32);
}
