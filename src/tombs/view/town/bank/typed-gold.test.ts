import { expect, it, vi } from 'vitest';
import { saleText } from '../market/selling.ts';
import { readGold } from './typed-gold.ts';

vi.mock('../../../../ui/media.ts', () => ({ media: () => ({ value: false }) }));

it.each(['1500', ' 1500 ', '1,500', '1 500', '1\u00a0500', '1\u202f500', "1'500", '１，５００', '01500'])(
  'reads %j as 1500',
  (typed) => expect(readGold(typed)).toEqual({ gold: 1500 }),
);

it.each([
  '1,5',
  '1,50',
  '1,5000',
  '1 5',
  '1.5',
  '1.500',
  '0,500',
  '15,',
  ',15',
  '1,500 000',
  '-5',
  '1e3',
  '1²',
])('refuses %j, and quotes it', (typed) =>
  expect(readGold(typed)).toEqual({ problem: expect.stringContaining(`“${typed}” is not clear`) }),
);

it('states the least and the most', () => {
  expect(['', '0', '999,999,999', '1 000 000 000'].map(readGold)).toEqual([
    { problem: 'Type a whole number above 0.' },
    { problem: 'Type a whole number above 0.' },
    { gold: 999_999_999 },
    { problem: 'The most is 999,999,999 gold.' },
  ]);
});

it.each([
  [[0, 0], 'Discard 2', 'Discarded 2 items.'],
  [[5, 1000], 'Sell 2 for 1,005 gold', 'Sold 2 items for 1,005 gold.'],
  [[5, 0], 'Sell 1 for 5 gold and discard 1', 'Sold 1 item for 5 gold and discarded 1 item.'],
])('never sells for nothing: %j', (values, label, report) => {
  expect(saleText(values)).toEqual({ label, report });
});
