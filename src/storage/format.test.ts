import * as v from 'valibot';
import { expect, it } from 'vitest';
import { checksumOf, pack, unpack } from './format.ts';

// If this fails, players' saves fail too.
it('a checksum is frozen, and heeds the order of a list but not of keys', () => {
  expect(checksumOf({ b: [1, { d: null, c: 'é' }], a: true, 10: 0, 9: 0 })).toBe('1ytf2wx-1e');
  expect(checksumOf({ 9: 0, 10: 0, a: true, b: [1, { c: 'é', d: null }] })).toBe('1ytf2wx-1e');
  expect(checksumOf([1, 2])).not.toBe(checksumOf([2, 1]));
});

it('counts versions from the first that was released', () => {
  const format = { schema: v.string(), firstVersion: 2, migrations: [(text) => `${text}!`] };
  expect(pack(format, 'a')).toEqual({ version: 3, data: 'a' });
  expect([2, 3].map((version) => unpack(format, { version, data: 'a' }))).toEqual(['a!', 'a']);
  expect(() => unpack(format, { version: 1, data: 'a' })).toThrow('never released');
});
