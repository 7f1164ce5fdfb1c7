import { expect, it } from 'vitest';
import { bytecodeOf } from '../vm/testing/assembling.ts';
import { giveScoutMemory, renameTombsParts } from './migrations.ts';

it("keeps a mod's component and resource apart from the game's that took their names", () => {
  const world = {
    resources: { Saga: { seed: 'a' }, Progress: 7 },
    entities: [{ id: 1, components: { Foe: { kind: 'rat' }, Monster: { hats: 2 }, Hat: {} } }],
    mods: [{ id: 'hats', components: ['Monster', 'Hat'], resources: ['Progress'] }],
  };
  expect(renameTombsParts({ savedAt: 5, world })).toEqual({
    savedAt: 5,
    world: {
      resources: { Progress: { seed: 'a' }, 'hats/Progress': 7 },
      entities: [{ id: 1, components: { Monster: { kind: 'rat' }, 'hats/Monster': { hats: 2 }, Hat: {} } }],
      mods: [{ id: 'hats', components: ['hats/Monster', 'Hat'], resources: ['hats/Progress'] }],
    },
  });
});

it("gives a scout's CPU today's register numbers, and puts its stack in memory", () => {
  const source = 'SCAN R3, ACC\nCMP AMMO, PC\nADD ACC, 4\nPUSH CMP\na: DJNZ ACC, a\nPUSH 7\nJMP a';
  const program = {
    words: [5, 0, 3, 4, 9, 3, 11, 5, 22, 0, 4, 4, 19, 1, 6, 0, 16, 0, 4, 4, 19, 0, 7, 0, 8, 0, 4, 0],
    mnemonics: { '5': 'SCAN', '8': 'JMP', '9': 'CMP', '16': 'DJNZ', '19': 'PUSH', '22': 'ADD' },
  };
  const Processor = { program, registers: [1, 2, 3, 4, 5, 6, -1], stack: [8, 9, 0], depth: 2, latest: 5 };
  const { world } = giveScoutMemory({
    world: { entities: [{ id: 1, components: { Automaton: {}, Processor } }] },
  });
  expect(world.entities[0].components.Processor).toEqual({
    program: bytecodeOf(source),
    registers: [1, 2, 3, 4, 0, 0, 0, 0, 5, 4094, 6, -1],
    memory: { 4093: [0, 9, 8] },
    latest: 5,
  });
});
