import ambusher from '../../../assets/programs/ambusher.asm';
import brawler from '../../../assets/programs/brawler.asm';
import duellist from '../../../assets/programs/duellist.asm';
import fencer from '../../../assets/programs/fencer.asm';
import flanker from '../../../assets/programs/flanker.asm';
import gunslinger from '../../../assets/programs/gunslinger.asm';
import marksman from '../../../assets/programs/marksman.asm';
import marshal from '../../../assets/programs/marshal.asm';
import matador from '../../../assets/programs/matador.c';
import picket from '../../../assets/programs/picket.asm';
import plodder from '../../../assets/programs/plodder.asm';
import rambler from '../../../assets/programs/rambler.asm';
import sentry from '../../../assets/programs/sentry.asm';
import skirmisher from '../../../assets/programs/skirmisher.asm';
import surveyor from '../../../assets/programs/surveyor.asm';
import terrier from '../../../assets/programs/terrier.asm';
import tracker from '../../../assets/programs/tracker.asm';
import turret from '../../../assets/programs/turret.asm';
import veteran from '../../../assets/programs/veteran.asm';
import warden from '../../../assets/programs/warden.asm';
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
    name: 'turret',
    summary: 'Never moves, and fires before you get there.',
    hint: 'It never dodges, and turns only after a PING. Stop one tile short of its line, then step in, turn and fire with no look between.',
    source: turret,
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
  {
    name: 'flanker',
    summary: 'Hunts turrets: reads EDIR, and comes from the side.',
    hint: 'Sitting still is what it wants. Keep your distance as it does, and be quicker: it PINGs after each quarter turn, and you need not.',
    source: flanker,
  },
  {
    name: 'skirmisher',
    summary: 'Keeps its distance, and turns with no second look.',
    hint: 'It holds its fire until you are on its line. Read EDIR, and fire just before it crosses yours.',
    source: skirmisher,
  },
  {
    name: 'marksman',
    summary: 'Fires as you are about to cross its lane.',
    hint: 'It watches only the lane ahead. When it drives past you, turn to face the line that it is about to cross.',
    source: marksman,
  },
  {
    name: 'picket',
    summary: 'Turns to meet you before you draw level.',
    hint: 'It turns round to reach anything behind it. When you have just passed it, MOV_B gets you level with it sooner.',
    source: picket,
  },
  {
    name: 'fencer',
    summary: 'Reverses on to your line, to save turning round.',
    hint: 'It leaves your line whenever you aim at its side, even with no bullet coming. SPOT tells you when you can stay and fight.',
    source: fencer,
  },
  {
    name: 'matador',
    summary: 'In C: uses SPOT to choose between dodging and fighting.',
    hint: 'It holds its fire while it waits for you. Use your own waiting to fire down the lane beside it.',
    source: matador,
    syntax: 'c',
  },
  {
    name: 'warden',
    summary: 'Fires down its lane while it waits.',
    hint: 'It remembers nothing, and its idle shots leave it unloaded. Keep your distance, save your bullet, and attack when it has stopped moving.',
    source: warden,
  },
  {
    name: 'surveyor',
    summary: 'Counts in memory where you camp, and storms the place.',
    hint: 'It storms any tile that it has often seen you on. Keep your distance, and give it more room each time that it hits you.',
    source: surveyor,
  },
  {
    name: 'veteran',
    summary: 'Keeps further off after each hit, by an interrupt.',
    hint: 'It turns to get round your gun even when it is right beside your line. In its place, back away first.',
    source: veteran,
  },
  {
    name: 'marshal',
    summary: 'Gives ground until it can get round your gun.',
    hint: 'It storms any tile that it has seen you on 70 times. Fight as it does, but with more patience, and let it make the first move.',
    source: marshal,
  },
];
