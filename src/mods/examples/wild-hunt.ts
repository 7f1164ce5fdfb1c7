// The wild hunt: a pack of monsters, spells, items and an event.
// What an entry leaves out is filled in: a monster gets the usual HP, armour and attack of its level.
import type { Description, Mod, ModEvent, ModItem, ModMonster, ModSpell } from '../api.ts';

const monsters: ModMonster[] = [
  {
    name: 'moon-hound',
    description: 'It runs ahead of the hunt, and bays for the rest.',
    level: 1,
    depths: [1, 2],
    weight: 0.75,
    hp: '2d4+3',
    look: { figure: 'wolf-head', tint: '#b9c8f0', size: 0.65 },
    attacks: [{ verb: 'snaps at', roll: '1d4' }],
    abilities: [{ type: 'call', chance: 15 }],
  },
  {
    name: 'briar-boar',
    description: 'More hedge than hog. Burn it, or keep it at the end of a spear.',
    level: 3,
    weight: 1.5,
    look: { figure: 'boar', tint: '#6f9450', size: 0.8 },
    factors: { fire: 1.5 },
    thorns: { verb: 'bristles', effects: [{ type: 'damage', roll: '1d4' }] },
  },
  {
    name: 'pale-rider',
    description: 'It has hunted so long that it has forgotten what for. You will do.',
    family: 'undead',
    level: 5,
    weight: 2,
    look: { figure: 'mounted-knight', tint: '#cfe8e0', size: 1.3, prop: 'horns' },
    factors: { holy: 1.5 },
    abilities: [
      {
        type: 'power',
        chance: 25,
        warning: 'raises a horn',
        verb: 'sounds the hunt',
        power: { target: 'foes', effects: [{ type: 'inflict', status: 'afraid', chance: 40 }] },
      },
      { type: 'call', chance: 15, monster: 'moon-hound' },
    ],
  },
];

const spells: ModSpell[] = [
  {
    name: 'spinato',
    title: 'Brambles',
    description: 'Thorns scratch a group, and spoil its aim.',
    school: 'mage',
    level: 2,
    target: 'group',
    effects: [
      { type: 'damage', roll: '1d6+2' },
      { type: 'boon', boon: 'accuracy', amount: -2 },
    ],
  },
  {
    name: 'lunadi',
    title: 'Moonlight',
    description: 'Soothes the whole party, and steadies its nerve.',
    school: 'priest',
    level: 2,
    target: 'party',
    effects: [
      { type: 'heal', roll: '1d4' },
      { type: 'cure', statuses: ['afraid'] },
    ],
  },
];

const items: ModItem[] = [
  {
    name: 'hunting-spear',
    description: 'Long enough to keep the tusks at a polite distance.',
    price: 220,
    depth: 2,
    soldFrom: 2,
    slot: 'weapon',
    roll: '1d8',
    range: 'reach',
    twoHanded: true,
    bane: 'beast',
    classes: ['fighter', 'samurai', 'lord', 'ninja'],
  },
  {
    name: 'bramble-seed',
    description: 'Throw it, and step back.',
    price: 40,
    depth: 1,
    soldFrom: 0,
    use: { power: 'spinato', uses: 1 },
  },
];

const events: ModEvent[] = [
  {
    name: 'snared-hound',
    depths: [1, 3],
    text: 'A pale hound lies with one paw in a snare. Far off, a horn is calling it.',
    choices: [
      {
        label: 'Loosen the wire',
        outcomes: [
          {
            type: 'check',
            stat: 'agility',
            difficulty: 11,
            pass: [
              { type: 'say', text: 'It licks the hand of $who, and digs up a present.' },
              { type: 'give', item: 'hunting-spear' },
            ],
            fail: [
              { type: 'say', text: 'The wire bites, the hound howls, and its kin come running.' },
              { type: 'fight', bands: [{ monster: 'moon-hound', count: 4 }] },
            ],
          },
        ],
      },
      { label: 'Leave it be' },
    ],
  },
];

export default ((): Description => ({
  id: 'wild-hunt',
  version: '1',
  apiVersion: 1,
  title: 'The wild hunt',
  description: 'A pack of three monsters, two spells, two items and an event, for the upper levels.',
  requires: ['tombs'],
  content: { monsters, spells, items, events },
})) satisfies Mod;
