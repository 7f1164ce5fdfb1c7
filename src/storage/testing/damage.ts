import fc from 'fast-check';
import { expect } from 'vitest';

/** A text that has been cut short, or has lost, gained or changed something. Changes near its start are the likeliest. */
export function spoilt(text) {
  const place = fc.oneof(fc.nat(Math.min(120, text.length - 1)), fc.noBias(fc.nat(text.length - 1)));
  const scrap = fc.constantFrom('', '0', '7', '-', 'x', '"', ',', '}', ']', 'null', '\0', 'é');
  return fc
    .oneof(
      place.map((at) => text.slice(0, at)),
      fc
        .tuple(place, fc.nat(3), scrap)
        .map(([at, lost, put]) => text.slice(0, at) + put + text.slice(at + lost)),
    )
    .filter((changed) => changed !== text);
}

/** However a file is spoilt, `read` throws a `refusal` with such a message, or gives just what it gave before. */
export function expectRefusedOrUnchanged(text, read, refusal, message) {
  const whole = read(text);
  const outcomeOf = (changed) => {
    try {
      return read(changed);
    } catch (error) {
      return error;
    }
  };
  fc.assert(
    fc.property(spoilt(text), (changed) => {
      const outcome = outcomeOf(changed);
      if (outcome instanceof refusal) expect(outcome.message).toMatch(message);
      else expect(outcome).toEqual(whole);
    }),
    { seed: 6, numRuns: 200 },
  );
}
