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
    summary: 'Marches a few steps, then looks all round.',
    hint: 'It fires once and looks away. Keep moving, SCAN as you go, and FIRE for as long as you see it.',
    source: sentry,
  },
  {
    name: 'plodder',
    summary: 'Looks before each step, but only straight ahead.',
    hint: 'It drives on after every shot, into whatever is coming. Stand your ground and keep firing.',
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
    hint: 'It comes to you, and is slow to turn. Be facing it when it arrives.',
    source: tracker,
  },
  {
    name: 'terrier',
    summary: 'Finds its way round walls, and never gives up.',
    hint: 'It looks between shots, and looking costs a turn. When it is close, FIRE several times in a row.',
    source: terrier,
  },
  {
    name: 'brawler',
    summary: 'Looks less often, and fires two shots at a time.',
    hint: 'It drives on to your line, then PINGs, turns, PINGs and SCANs before it fires. Shoot first.',
    source: brawler,
  },
  {
    name: 'gunslinger',
    summary: 'Fires from the hip, and leads a moving target.',
    hint: 'Head on, your bullets only cancel. Wait just off the road, aiming across it, and fire in bursts.',
    source: gunslinger,
  },
  {
    name: 'ambusher',
    summary: 'Lies in wait, and lets you take the last step.',
    hint: 'It steps in, turns and fires before a SCAN can warn you. Have a bullet there already.',
    source: ambusher,
  },
  {
    name: 'duellist',
    summary: 'Flanks, dodges, and backs off when it is hit.',
    hint: 'It stops one tile short of your line, so you know its next step. One hit is enough, if you can then keep it off.',
    source: duellist,
  },
];
