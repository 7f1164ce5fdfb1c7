// Content that tests own, so that tuning the game's cannot break them. The frozen save names some of it.
import { Ruleset } from '../../engine/index.ts';
import { BUILT_IN_CLASSES } from '../content/classes.ts';
import { BUILT_IN_RACES } from '../content/races.ts';
import { tombsPlugin } from '../plugin.ts';

/** Harmless, slow, easy to hit and slow to die, unless its traits say otherwise. It does not wander. */
export const monster = (name, traits = {}) => ({
  ...{ name, title: [name, `${name}s`], vague: ['shape', 'shapes'], description: '' },
  ...{ look: { figure: 'rat', tint: '#888888', size: 1 }, level: 1, depths: [0, 0], pack: 9 },
  ...{ family: 'beast', weight: 1 },
  ...{ hp: '1000', armour: -50, agility: -50, attacks: [] },
  ...traits,
});

export const item = (name, details = {}) => ({
  ...{ name, title: name, vague: 'thing', description: '', price: 100, depth: 0 },
  ...details,
});

export const spell = (name, target, effects, details = {}) => ({
  ...{ name, classic: name, english: name, description: '', school: 'priest', level: 1, target, effects },
  ...details,
});

export const story = (name, choices, details = {}) => ({
  ...{ name, title: name, text: '', depths: [1, 9], trigger: { on: 'enter' } },
  choices: [...choices, { label: 'Leave', outcomes: [] }],
  ...details,
});

export const bite = (roll, ...effects) => ({ verb: 'bites', roll, effects });

const BASICS = {
  races: BUILT_IN_RACES,
  statuses: tombsPlugin.content.statuses,
  classes: BUILT_IN_CLASSES.map((heroClass) => ({ ...heroClass, kit: ['club'] })),
  monsters: [
    monster('rat', { hp: '1', depths: [1, 9] }),
    monster('dummy'),
    monster('brute', { attacks: [bite('1d2')] }),
    monster('king', {
      hp: '1',
      boss: { escort: [{ monster: 'rat', count: 2 }], greeting: 'Kneel.', ending: 'It is over.' },
    }),
  ],
  items: [
    item('club', { slot: 'weapon', roll: '1d4', soldFrom: 0 }),
    item('gem', { depth: 1 }),
    item('ruby', { depth: 1 }),
  ],
  spells: [
    spell('mend', 'ally', [{ type: 'heal', roll: '3' }]),
    spell('spark', 'foe', [{ type: 'damage', roll: '1d6' }], { school: 'mage' }),
  ],
  traps: [{ name: 'dart', fromDepth: 1, on: 'one', effects: [{ type: 'damage', roll: '1d3' }] }],
  events: [],
};

/** The real rules with the tests' content. An entry of `extra` replaces a basic one of the same name. */
export function rulesetWith(extra = {}) {
  const content = Object.entries(BASICS).map(([kind, basics]) => {
    const byName = new Map([...basics, ...(extra[kind] ?? [])].map((entry) => [entry.name, entry]));
    return [kind, [...byName.values()]];
  });
  const { traits } = tombsPlugin.content;
  return new Ruleset([{ ...tombsPlugin, content: { traits, ...Object.fromEntries(content) } }]);
}
