import type { Item } from '../../rules/definitions/items.ts';
import { gift, power } from '../effects.ts';
import { item, used } from './item.ts';

/** Scrolls, and books that change their reader for good. */
export const WRITINGS: readonly Item[] = [
  item('Scroll of {halito}', 'scroll', 1, 25, 'Anyone can read it, once.', used('halito', 1, 0)),
  item('Scroll of {katino}', 'scroll', 1, 50, 'A sermon, copied out in full.', used('katino', 1, 0)),
  item('Scroll of {calfo}', 'scroll', 2, 70, 'Mostly a list of dead thieves.', used('calfo', 1, 2)),
  item(
    'Scroll of {calmapic}',
    'scroll',
    3,
    240,
    "An auctioneer's catalogue, of everything.",
    used('calmapic'),
  ),
  item(
    'Scroll of {loktofeit}',
    'scroll',
    4,
    400,
    'The way home, in a hurried hand.',
    used('loktofeit', 1, 3),
  ),
  item('Scroll of {latubadi}', 'scroll', 5, 350, 'A notice to quit.', used('latubadi')),
  item('Scroll of {di}', 'scroll', 6, 700, 'To be read loudly, near the ear.', used('di')),
  item(
    'Scroll of {ladumapic}',
    'scroll',
    7,
    800,
    "The architect's own copy, with apologies.",
    used('ladumapic'),
  ),
  item(
    'Scroll of {mahaman}',
    'scroll',
    9,
    1500,
    'Not to be read by anyone easily flattered.',
    used('mahaman'),
  ),
  item('Scroll of {tiltowait}', 'scroll', 9, 1500, 'One word, underlined.', used('tiltowait')),

  item(
    "Drillmaster's Manual",
    'book',
    4,
    1500,
    'Lifting it is the first lesson.',
    used(power('ally', gift('strength', 1))),
  ),
  item("Gambler's Almanac", 'book', 5, 1500, "Next year's.", used(power('ally', gift('luck', 1)))),
  item(
    'Dancing Primer',
    'book',
    6,
    1800,
    'Chapter one: being elsewhere.',
    used(power('ally', gift('agility', 1))),
  ),
  item('Lives of the Saints', 'book', 7, 1800, 'Short, most of them.', used(power('ally', gift('piety', 1)))),
  item(
    'Book of Riddles',
    'book',
    8,
    2000,
    'The answers have been torn out.',
    used(power('ally', gift('intellect', 1))),
  ),
  item(
    "Hermit's Cookbook",
    'book',
    9,
    2400,
    'Whoever survives it can survive anything.',
    used(power('ally', gift('vitality', 1))),
  ),
];
