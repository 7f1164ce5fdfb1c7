import { expect, it } from 'vitest';
import {
  API_VERSION,
  defineComponent,
  entityListOf,
  int,
  ints,
  json,
  Ruleset,
  restoreSnapshot,
  takeSnapshot,
  World,
} from './index.ts';

const Health = defineComponent('Health', { hp: int(0, 99, 10) });
const Bag = defineComponent('Bag', { things: json(() => [], Array.isArray) });
const Row = defineComponent('Row', { cells: ints(3) });
const ruleset = new Ruleset([
  { id: 'test', version: '1', apiVersion: API_VERSION, components: [Health, Bag, Row] },
]);

function entityListIn(world = new World(ruleset)) {
  return { world, entityList: entityListOf(world, [Health, Bag]) };
}

it("reads and writes the world's own stores", () => {
  const { world, entityList } = entityListIn();
  const one = entityList.spawn({ things: ['rope'] });
  one.hp -= 3;
  expect(world.store(Health).hp[one.entity]).toBe(7);
  world.store(Bag).things[one.entity].push('lamp');
  expect(one.things).toEqual(['rope', 'lamp']);
});

it('lists those with every component in id order, always by the same handle', () => {
  const { world, entityList } = entityListIn();
  const [first, second] = [entityList.spawn({ hp: 1 }), entityList.spawn({ hp: 2 })];
  const stranger = world.spawn(Health);
  world.despawn(first.entity);
  entityList.spawn({ hp: 3 });
  expect(entityList.all().map(({ id, hp }) => [id, hp])).toEqual([
    [2, 2],
    [4, 3],
  ]);
  expect(entityList.byId(2)).toBe(second);
  expect([entityList.byId(1), entityList.byId(world.idOf(stranger))]).toEqual([undefined, undefined]);
});

it('starts a reused entity afresh', () => {
  const { world, entityList } = entityListIn();
  const { entity } = entityList.spawn({ hp: 1, things: ['rope'] });
  world.despawn(entity);
  const next = entityList.spawn({});
  expect([next.entity, next.hp, next.things]).toEqual([entity, 10, []]);
});

it('sees a snapshot that is restored after it was made', () => {
  const [from, to] = [entityListIn(), entityListIn()];
  from.entityList.spawn({ hp: 4 });
  restoreSnapshot(to.world, takeSnapshot(from.world));
  expect(to.entityList.byId(1).hp).toBe(4);
});

it('refuses rows of numbers', () => {
  expect(() => entityListOf(new World(ruleset), [Row])).toThrow('Row.cells');
});
