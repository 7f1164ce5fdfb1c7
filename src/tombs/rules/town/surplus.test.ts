import { expect, test } from 'vitest';
import { inTown } from '../../testing/scenes.ts';
import { surplusOf } from './surplus.ts';

const thing = (name, details = {}) => ({
  name,
  title: name,
  vague: 'thing',
  description: '',
  price: 100,
  depth: 1,
  ...details,
});
const rag = { slot: 'armour' };
const toll = { type: 'check', stat: 'luck', difficulty: 9, pass: [], fail: [{ type: 'take', item: 'toll' }] };
const content = {
  items: [
    thing('rag', rag),
    thing('gem'),
    thing('relic', { ...rag, artefact: true }),
    thing('tonic', { use: { power: 'dios', uses: 1 } }),
    thing('token'),
    thing('toll'),
    thing('mage-cap', { slot: 'helm', armour: 2, classes: ['mage'] }),
  ],
  events: [
    {
      ...{ name: 'gate', title: 'Gate', text: '', depths: [1, 1], trigger: { on: 'enter' } },
      choices: [{ label: 'Pay', conditions: [{ type: 'holding', item: 'token' }], outcomes: [toll] }],
    },
  ],
};

const spares = ({ game }) => surplusOf(game).map(({ belonging }) => belonging.item);

test('useless gear and valuables are spare, but no artefact, supply, upgrade or thing that a story asks for', () => {
  const play = inTown({ content });
  for (const { name } of content.items) play.grant(play.game.members[0], name);
  expect(spares(play)).toEqual(['rag', 'gem']);
});

test('nothing worn or unidentified is spare', () => {
  const play = inTown({ content });
  play.grant(play.game.members[0], 'rag', { known: false });
  play.grant(play.game.members[1], 'rag', { worn: true });
  expect(spares(play)).toEqual([]);
});

test('gear is kept for one who lies in the Temple, but not for one who has left the party', () => {
  const play = inTown({ content });
  const mage = play.game.members.find(({ calling }) => calling === 'mage');
  play.grant(play.game.members[0], 'mage-cap');
  play.do('leave', { hero: mage.id });
  expect(spares(play)).toEqual(['mage-cap']);
  mage.life = 'dead';
  expect(spares(play)).toEqual([]);
});
