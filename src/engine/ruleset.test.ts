import { describe, expect, it } from 'vitest';
import { bindSchedule, Ruleset, World } from './index.ts';
import { describeSchedule } from './testing/describe-schedule.ts';

const plugin = (id, more = {}) => ({ id, version: '1', apiVersion: 1, ...more });
const system = (name, phase, ran = [], more = {}) => ({
  name,
  phase,
  setup: () => () => ran.push(name),
  ...more,
});

describe('the order of systems', () => {
  it('is by phase, then dependency, then id, never as installed', () => {
    const plugins = [
      plugin('game', {
        schedules: { turn: ['early', { times: 2, phases: ['late'] }, 'empty'] },
        systems: [system('G', 'late')],
      }),
      plugin('apple', { requires: ['zebra'], systems: [system('A', 'late')] }),
      plugin('zebra', { requires: ['game'], systems: [system('Z2', 'late'), system('Z1', 'early')] }),
      plugin('moth', { requires: ['game'], systems: [system('M', 'late')] }),
    ];
    for (const installed of [plugins, plugins.toReversed()]) {
      expect(describeSchedule(new Ruleset(installed), 'turn')).toBe(
        'early: Z1\nup to 2 times:\n  late: G, M, Z2, A\nempty: (none)',
      );
    }
  });

  it.each([1, 4, 5, 7, 8, 12])('holds for %i systems in a phase, repeated or not', (count) => {
    const ran = [];
    const names = Array.from({ length: count }, (_, i) => `S${i}`);
    const schedules = {
      turn: ['only', { times: 3, while: () => () => ran.length < count * 3, phases: ['only'] }],
    };
    const world = new World(
      new Ruleset([plugin('game', { schedules, systems: names.map((name) => system(name, 'only', ran)) })]),
    );
    bindSchedule(world, 'turn')();
    expect(ran).toEqual([...names, ...names, ...names]);
  });

  it('leaves out systems that only report, when nobody listens', () => {
    const ran = [];
    const systems = [system('Rule', 'only', ran), system('Report', 'only', ran, { onlyReports: true })];
    const commands = { go: (world) => ({ apply: bindSchedule(world, 'turn') }) };
    const world = new World(
      new Ruleset([plugin('game', { schedules: { turn: ['only'] }, systems, commands })]),
    );
    world.dispatch({ type: 'go' }, { quiet: true });
    world.dispatch({ type: 'go' });
    expect(ran).toEqual(['Rule', 'Rule', 'Report']);
  });
});

it('joins content in plugin order', () => {
  const ruleset = new Ruleset([
    plugin('b', { content: { pets: [{ name: 'cat' }] } }),
    plugin('a', { content: { pets: [{ name: 'rat' }] } }),
  ]);
  expect(ruleset.content('pets')).toEqual([{ name: 'rat' }, { name: 'cat' }]);
});

it.each([
  ['Two plugins have the id "a"', [plugin('a'), plugin('a')]],
  ['"a" requires "b", which is not loaded', [plugin('a', { requires: ['b'] })]],
  ['cycle: "a", "b"', [plugin('a', { requires: ['b'] }), plugin('b', { requires: ['a'] }), plugin('c')]],
  ['"a" needs version 2 of the API', [plugin('a', { apiVersion: 2 })]],
  [
    '"a" puts S in the phase "mvoe". The phases are: move',
    [plugin('a', { schedules: { turn: ['move'] }, systems: [system('S', 'mvoe')] })],
  ],
  [
    '"b" and "a" both have the command "go"',
    [plugin('a', { commands: { go: () => ({}) } }), plugin('b', { commands: { go: () => ({}) } })],
  ],
])('explains: %s', (message, plugins) => {
  expect(() => new Ruleset(plugins)).toThrow(message);
});
