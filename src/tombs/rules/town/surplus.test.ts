import { expect, test } from 'vitest';
import { item, story } from '../../testing/content.ts';
import { inTown } from '../../testing/scenes.ts';
import { surplusOf } from './surplus.ts';

const rag = { slot: 'armour' };
const toll = { type: 'check', stat: 'luck', difficulty: 9, pass: [], fail: [{ type: 'take', item: 'toll' }] };
const content = {
  items: [
    item('rag', rag),
    item('gem'),
    item('relic', { ...rag, artefact: true }),
    item('tonic', { use: { power: 'mend', uses: 1 } }),
    item('token'),
    item('toll'),
    item('mage-cap', { slot: 'helm', armour: 2, classes: ['mage'] }),
  ],
  events: [
    story('gate', [{ label: 'Pay', conditions: [{ type: 'holding', item: 'token' }], outcomes: [toll] }]),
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
  const mage = play.game.members.find(({ heroClass }) => heroClass === 'mage');
  play.grant(play.game.members[0], 'mage-cap');
  play.do('leave', { hero: mage.id });
  expect(spares(play)).toEqual(['mage-cap']);
  mage.life = 'dead';
  expect(spares(play)).toEqual([]);
});
