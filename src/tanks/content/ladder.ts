import ambusher from '../../../assets/programs/ambusher.asm';
import brawler from '../../../assets/programs/brawler.asm';
import duellist from '../../../assets/programs/duellist.asm';
import gunslinger from '../../../assets/programs/gunslinger.asm';
import plodder from '../../../assets/programs/plodder.asm';
import rambler from '../../../assets/programs/rambler.asm';
import sentry from '../../../assets/programs/sentry.asm';
import terrier from '../../../assets/programs/terrier.asm';
import tracker from '../../../assets/programs/tracker.asm';
import type { Bot } from './bots.ts';

/** A bot on the ladder. */
export interface Rung extends Bot {
  /** How to beat it. */
  readonly hint: string;
}

/** From the weakest to the strongest, as measured on the ranked arenas. */
export const LADDER: readonly Rung[] = [
  {
    name: 'sentry',
    summary: 'Marches up and down the road, and looks all round.',
    hint: 'It never leaves its starting row, and fires only once. Find that row, and keep firing while you see it.',
    source: sentry,
  },
  {
    name: 'plodder',
    summary: 'Looks before each step, but only straight ahead.',
    hint: 'It never looks to the side. Wait beside its road, facing it.',
    source: plodder,
  },
  {
    name: 'rambler',
    summary: 'Roams at random, and favours long roads.',
    hint: 'It has no idea where you are. PING tells you where it is.',
    source: rambler,
  },
  {
    name: 'tracker',
    summary: 'Follows you with PING, one careful step at a time.',
    hint: 'It always comes to you, and is slow to turn. Be facing it when it arrives.',
    source: tracker,
  },
  {
    name: 'terrier',
    summary: 'Finds its way round any wall, and never gives up.',
    hint: 'It looks between shots. Within two tiles, FIRE on every turn and its bullets never get through.',
    source: terrier,
  },
  {
    name: 'brawler',
    summary: 'Drives in dashes and fires in bursts.',
    hint: 'After it turns, it spends a PING and a SCAN before it fires. Shoot without looking twice.',
    source: brawler,
  },
  {
    name: 'gunslinger',
    summary: 'Fires from the hip, and leads a moving target.',
    hint: 'It always takes the last step on to your line. Wait, already aiming, and let it.',
    source: gunslinger,
  },
  {
    name: 'ambusher',
    summary: 'Lies in wait, and lets you take the last step.',
    hint: 'It loses patience quickly. Stop one tile short of its line, and wait longer than it does.',
    source: ambusher,
  },
  {
    name: 'duellist',
    summary: 'Flanks, dodges, and leaves a fight that it cannot win.',
    hint: 'Head on, it is a match for anyone. It never looks across the seam, and one hit is enough if you can then keep away.',
    source: duellist,
  },
];
