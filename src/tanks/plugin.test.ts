import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { defineComponent } from '../engine/index.ts';
import { describeSchedule } from '../engine/testing/describe-schedule.ts';
import { Body, contactsOf, Position } from '../grid/index.ts';
import { Tank, tanksRuleset } from './index.ts';
import { matchOf, resumed } from './testing/matches.ts';

const Mine = defineComponent('Mine', {});

const mines = {
  id: 'mines',
  version: '1',
  apiVersion: 1,
  requires: ['tanks'],
  components: [Mine],
  content: {
    instructions: [
      {
        name: 'MINE',
        example: 'MINE',
        operands: [],
        action: true,
        run({ world, entity }) {
          const { tile } = world.store(Position);
          tile[world.spawn(Position, Body, Mine)] = tile[entity];
        },
      },
    ],
  },
  systems: [
    {
      name: 'MineSystem',
      phase: 'react',
      setup: (world) => () => {
        for (const { entity, other } of world.shared(contactsOf).list) {
          if (!world.has(entity, Tank) || !world.has(other, Mine)) continue;
          world.store(Tank).hp[entity] -= 2;
          world.despawn(other);
        }
      },
    },
  ],
};

const chase = {
  blue: 'MINE / MOV_F / MINE / MOV_F',
  red: 'NOP / NOP / a: MOV_F / JMP a',
  starts: { blue: { x: 5, y: 5, facing: 'E' }, red: { x: 4, y: 5, facing: 'E' } },
};

it('takes a mod with an instruction, a component and a system, described as the game itself is', () => {
  expect(matchOf(chase, tanksRuleset([mines])).result()).toMatchObject({
    winner: 'blue',
    reason: 'destroyed',
    turns: 4,
  });
});

it('resumes a modded match after another mod has shifted the opcodes', () => {
  const match = matchOf(chase, tanksRuleset([mines]));
  match.step();
  const saved = match.snapshot();
  const horn = {
    id: 'horn',
    version: '1',
    apiVersion: 1,
    requires: ['tanks'],
    content: { instructions: [{ name: 'HONK', operands: [] }] },
  };
  expect(resumed(tanksRuleset([horn, mines]), saved).result()).toEqual(match.result());
  expect(() => resumed(tanksRuleset(), saved)).toThrow('"Mine"');
  expect(() => resumed(tanksRuleset(), { ...saved, entities: saved.entities.slice(0, 2) }).result()).toThrow(
    'MINE',
  );
});

it('runs its systems in the order that the architecture page shows', () => {
  expect(readFileSync('docs/architecture.md', 'utf8')).toContain(describeSchedule(tanksRuleset(), 'turn'));
});
