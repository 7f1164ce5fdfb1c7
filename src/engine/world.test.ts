import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  constant,
  defineComponent,
  defineResource,
  int,
  ints,
  json,
  MAX_ENTITIES,
  Ruleset,
  restoreSnapshot,
  SnapshotError,
  takeSnapshot,
  World,
} from './index.ts';

const Health = defineComponent('Health', { hp: int(0, 99, 10), scars: ints(3) });
const Pack = defineComponent('Pack', { items: json<string[]>(() => [], Array.isArray) });
const Cursed = defineComponent('Cursed', {});
const Purse = defineResource(
  'Purse',
  json(
    () => ({ gold: 5 }),
    (value) => typeof value?.gold === 'number',
  ),
);
const Chart = defineResource('Chart', constant(['..'], Array.isArray));

const commands = {
  pay: (world) => ({
    refusal: ({ gold }) => (gold > world.resource(Purse).value.gold ? 'Not enough gold.' : undefined),
    apply({ gold }) {
      world.resource(Purse).value.gold -= gold;
      world.events.emit({ type: 'paid', gold });
    },
  }),
};

function newWorld(components = [Health, Pack, Cursed]) {
  return new World(
    new Ruleset([
      { id: 'game', version: '1', apiVersion: 1, components, resources: [Purse, Chart], commands },
    ]),
  );
}

const idsIn = (world, query) => query.entities.map((entity) => world.idOf(entity));

describe('entities', () => {
  it('gives each world its own stores', () => {
    const [a, b] = [newWorld(), newWorld()];
    const [inA, inB] = [a.spawn(Health), b.spawn(Health)];
    a.store(Health).hp[inA] = 1;
    expect(inB).toBe(inA);
    expect(b.store(Health).hp[inB]).toBe(10);
  });

  it('gives a recycled entity fresh values and a new id', () => {
    const world = newWorld();
    const first = world.spawn(Health, Pack);
    world.store(Health).scars.fill(7, first * 3, first * 3 + 3);
    world.store(Pack).items[first].push('sword');
    world.despawn(first);
    expect(world.has(first, Health)).toBe(false);
    expect(world.entityOf(1)).toBeUndefined();

    expect(world.spawn(Health, Pack)).toBe(first);
    expect(takeSnapshot(world).entities).toEqual([
      { id: 2, components: { Health: { hp: 10, scars: [0, 0, 0] }, Pack: { items: [] } } },
    ]);
  });

  it('visits every entity when a loop despawns as it goes', () => {
    const world = newWorld();
    for (let i = 0; i < 5; i++) world.spawn(Health);
    const visited = [];
    for (const entity of world.query(Health).entities) {
      visited.push(world.idOf(entity));
      world.despawn(entity);
    }
    expect(visited).toEqual([1, 2, 3, 4, 5]);
  });

  it('refuses one entity too many, but makes room from those that are gone', () => {
    const world = newWorld();
    const all = Array.from({ length: MAX_ENTITIES }, () => world.spawn(Health));
    expect(() => world.spawn(Pack)).toThrow(/at most 2048 entities/);
    world.despawn(all[7]);
    expect(idsIn(world, world.query(Pack))).toEqual([]);
    world.spawn(Pack);
    expect(idsIn(world, world.query(Pack))).toEqual([MAX_ENTITIES + 1]);
  });

  it('keeps queries, old and new, right and in id order through any changes', () => {
    const kinds = [Health, Pack, Cursed];
    const change = fc.record({
      does: fc.constantFrom('spawn', 'spawn', 'despawn', 'add', 'remove', 'ask', 'reload'),
      which: fc.nat(),
      components: fc.subarray(kinds, { minLength: 1 }),
    });
    fc.assert(
      fc.property(fc.array(change, { maxLength: 80, size: 'max' }), (changes) => {
        const world = newWorld();
        const expected = new Map();
        const asked = [];
        for (const { does, which, components } of changes) {
          const id = [...expected.keys()][which % expected.size];
          if (does === 'spawn') expected.set(world.idOf(world.spawn(...components)), new Set(components));
          else if (does === 'ask') asked.push([components, world.query(...components)]);
          else if (does === 'reload') restoreSnapshot(world, takeSnapshot(world));
          else if (id !== undefined) {
            world[does](world.entityOf(id), components[0]);
            if (does === 'despawn') expected.delete(id);
            else expected.get(id)[does === 'add' ? 'add' : 'delete'](components[0]);
          }
          for (const [wanted, query] of asked) {
            const ids = [...expected.keys()].filter((each) =>
              wanted.every((kind) => expected.get(each).has(kind)),
            );
            expect(idsIn(world, query)).toEqual(ids);
          }
        }
      }),
      { seed: 1, numRuns: 200 },
    );
  });
});

describe('commands', () => {
  it('answer with events, or with none when quiet', () => {
    const world = newWorld();
    expect(world.dispatch({ type: 'pay', gold: 2 })).toEqual({
      ok: true,
      events: [{ type: 'paid', gold: 2 }],
    });
    expect(world.dispatch({ type: 'pay', gold: 1 }, { quiet: true })).toEqual({ ok: true, events: [] });
    expect(world.resource(Purse).value.gold).toBe(2);
  });

  it('cannot be sent from inside another, whose events would be lost', () => {
    const world = newWorld();
    expect(() => world.events.record(() => world.dispatch({ type: 'pay', gold: 1 }))).toThrow(
      'while another',
    );
  });

  it('are refused with a reason and no change', () => {
    const world = newWorld();
    const before = takeSnapshot(world);
    expect(world.dispatch({ type: 'pay', gold: 6 })).toEqual({ ok: false, reason: 'Not enough gold.' });
    expect(world.dispatch({ type: 'constructor' })).toEqual({
      ok: false,
      reason: 'There is no command "constructor".',
    });
    expect(takeSnapshot(world)).toEqual(before);
  });
});

describe('snapshots', () => {
  function played() {
    const world = newWorld();
    world.despawn(world.spawn(Health));
    const hero = world.spawn(Health, Pack);
    world.store(Health).hp[hero] = 4;
    world.store(Pack).items[hero].push('lamp');
    world.spawn(Cursed);
    return { world, hero };
  }

  it('go by name and stable id, whatever the order of the components', () => {
    const saved = JSON.parse(JSON.stringify(takeSnapshot(played().world)));
    const other = newWorld([Cursed, defineComponent('Extra', { n: int() }), Pack, Health]);
    restoreSnapshot(other, saved);
    expect(other.store(Health).hp[other.entityOf(2)]).toBe(4);
    expect(other.has(other.entityOf(3), Cursed)).toBe(true);
    expect(other.idOf(other.spawn(Health))).toBe(4);
  });

  it('share nothing that can change with the world, and share constants', () => {
    const { world, hero } = played();
    const saved = takeSnapshot(world);
    world.store(Pack).items[hero].push('rope');
    restoreSnapshot(world, saved);
    world.store(Pack).items[world.entityOf(2)].push('key');
    expect(saved.entities[0].components.Pack).toEqual({ items: ['lamp'] });
    expect(saved.resources.Chart).toBe(world.resource(Chart).value);
  });

  it('give a field that was added later its initial value', () => {
    const world = newWorld();
    restoreSnapshot(world, { nextId: 2, resources: {}, entities: [{ id: 1, components: { Health: {} } }] });
    expect(world.store(Health).hp[world.entityOf(1)]).toBe(10);
  });

  it.each([
    ['Health.hp', (saved) => Object.assign(saved.entities[0].components.Health, { hp: 100 })],
    ['Health.scars', (saved) => saved.entities[0].components.Health.scars.pop()],
    ['Pack.items', (saved) => Object.assign(saved.entities[0].components.Pack, { items: 3 })],
    ['"Wings"', (saved) => Object.assign(saved.entities[1].components, { Wings: {} })],
    ['Purse', (saved) => Object.assign(saved.resources, { Purse: null })],
    ['an entity', (saved) => saved.entities.reverse()],
    ['next id', (saved) => Object.assign(saved, { nextId: 3 })],
  ])('name the damage in %s, and change nothing', (named, damage) => {
    const { world } = played();
    const before = takeSnapshot(world);
    const saved = structuredClone(before);
    damage(saved);
    expect(() => restoreSnapshot(world, saved)).toThrow(SnapshotError);
    expect(() => restoreSnapshot(world, saved)).toThrow(named);
    expect(takeSnapshot(world)).toEqual(before);
  });
});
