import { expect, it } from 'vitest';
import { orderSystems } from './system-order.ts';

const system = (name, place = {}) => ({ name, phase: 'only', setup: () => () => {}, ...place });
const GAME = { id: 'game', systems: [system('A'), system('B'), system('Late', { phase: 'late' })] };
const orderWith = (systems, disables) =>
  orderSystems([GAME, { id: 'mod', isMod: true, systems, disables }])
    .filter(({ system }) => system.phase === 'only')
    .map(({ system, plugin }) => (plugin.isMod ? system.name.toLowerCase() : system.name))
    .join(' ');

it.each([
  ['A B x', [system('X')]],
  ['x A B', [system('X', { before: 'A' })]],
  ['A x y B', [system('X', { after: 'A' }), system('Y', { before: 'B' })]],
  ['A y x B', [system('X', { before: 'B' }), system('Y', { before: 'X' })]],
  ['y x B', [system('X', { replaces: 'A' }), system('Y', { before: 'A' })]],
  ['x B', [system('X', { after: 'A' })], ['A']],
  // The mod's own A is the one that it names.
  ['A B x a', [system('A'), system('X', { before: 'A' })]],
  ['a B', [system('A', { replaces: 'A' })]],
])('orders them %s', (order, systems, disables) => {
  expect(orderWith(systems, disables)).toBe(order);
});

it.each([
  [/names the system "C"\. The systems are: A, B, Late\./, [system('X', { before: 'C' })]],
  [/its phase must be "late"/, [system('X', { after: 'Late' })]],
  [/only one of/, [system('X', { before: 'A', after: 'B' })]],
  [/cycle/, [system('X', { before: 'Y' }), system('Y', { before: 'X' })]],
])('refuses with %s', (message, systems) => {
  expect(() => orderWith(systems)).toThrow(message);
});
