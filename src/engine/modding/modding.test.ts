import { describe, expect, it } from 'vitest';
import {
  API_VERSION,
  dispatchWhole,
  marksOf,
  modComponent,
  modDataOf,
  modResource,
  partsFor,
  Ruleset,
  restoreSnapshot,
  takeSnapshot,
  World,
} from '../index.ts';

const parts = partsFor(modDataOf, { when: () => true });
const mod = (id, rest) => ({ id, version: '1', apiVersion: API_VERSION, isMod: true, ...rest });
const worldOf = (...mods) => new World(new Ruleset(mods));
const dataOf = (world) => world.shared(modDataOf);

function reopened(world, ...mods) {
  const next = worldOf(...mods);
  restoreSnapshot(next, JSON.parse(JSON.stringify(takeSnapshot(world))));
  return next;
}

const [Lamp, Moth] = [modComponent('Lamp', { oil: 0, wicks: [] }), modComponent('Moth', { count: 0 })];
const Store = modResource('Store', 0);
const lamps = mod('lamps', { components: [Lamp], resources: [Store] });
const moths = mod('moths', { components: [Moth] });

describe("a disabled mod's data", () => {
  it('is kept apart from that of another mod with the same names', () => {
    const [OtherLamp, OtherStore] = [modComponent('Lamp', { oil: 0 }), modResource('Store', 0)];
    const rival = mod('rival', { components: [OtherLamp], resources: [OtherStore] });
    const read = (world, kind, resource) => [
      dataOf(world)
        .all(kind)
        .map(({ oil }) => oil),
      dataOf(world).resource(resource).value,
    ];
    const first = worldOf(lamps);
    dataOf(first).add(Lamp, { oil: 1 });
    dataOf(first).resource(Store).value = 1;

    const second = reopened(first, rival);
    expect(read(second, OtherLamp, OtherStore)).toEqual([[], 0]);
    dataOf(second).add(OtherLamp, { oil: 2 });
    dataOf(second).resource(OtherStore).value = 2;

    const third = reopened(reopened(second), lamps);
    expect(read(third, Lamp, Store)).toEqual([[1], 1]);
    expect(read(reopened(third, rival), OtherLamp, OtherStore)).toEqual([[2], 2]);
  });

  it("outlives another mod's share of the same entity", () => {
    const both = worldOf(lamps, moths);
    const { id } = dataOf(both).add(Lamp);
    dataOf(both).of(Moth, { id }).count = 3;
    const one = reopened(both, lamps);
    dataOf(one).remove(Lamp, { id });
    const [moth] = dataOf(reopened(one, lamps, moths)).all(Moth);
    expect(moth?.count).toBe(3);
  });
});

describe('a step is undone if it stores', () => {
  const circle = [];
  circle.push(circle);
  it.each([
    ['a Set', (data) => Object.assign(data.resource(Store), { value: new Set([1]) }), /Store/],
    ['a BigInt', (data) => Object.assign(data.resource(Store), { value: { sum: 1n } }), /Store/],
    ['a circle', (data) => Object.assign(data.resource(Store), { value: circle }), /Store/],
    ['a thing', (data) => Object.assign(data.resource(Store), { value: data.add(Lamp) }), /Store/],
    ['NaN', (data) => Object.assign(data.add(Lamp), { oil: Number.NaN }), /Lamp.oil/],
    ['a field that was not declared', (data) => Object.assign(data.add(Lamp), { oyl: 1 }), /oyl/],
  ])('%s, which a save would lose', (_, run, why) => {
    const world = worldOf({ ...lamps, commands: { spoil: parts.command(run) } }, moths);
    const before = takeSnapshot(world);
    expect(dispatchWhole(world, { type: 'spoil' })).toMatchObject({
      ok: false,
      reason: expect.stringMatching(why),
    });
    expect(takeSnapshot(world)).toEqual(before);
  });
});

it('things that are made from one list do not share it', () => {
  const data = dataOf(worldOf(lamps));
  const wicks = [];
  data.add(Lamp, { wicks }).wicks.push(1);
  expect(data.add(Lamp, { wicks }).wicks).toEqual([]);
});

it('neither drawing nor asking for a refusal changes the world', () => {
  const moth = (data) => `${data.of(Moth, data.all(Lamp)[0]).count++} moths`;
  const views = [parts.view((data) => [{ shape: 'hud', text: moth(data) }])];
  const world = worldOf(lamps, { ...moths, views, commands: { swat: parts.command(() => {}, moth) } });
  dataOf(world).add(Lamp);
  const before = takeSnapshot(world);
  expect(marksOf(world)).toEqual([{ shape: 'hud', text: '0 moths' }]);
  expect(world.refusal({ type: 'swat' })).toBe('0 moths');
  expect(takeSnapshot(world)).toEqual(before);
});
