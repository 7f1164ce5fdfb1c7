import gunner from '../../../assets/programs/gunner.asm';
import hugger from '../../../assets/programs/hugger.asm';
import hunter from '../../../assets/programs/hunter.asm';
import lookout from '../../../assets/programs/lookout.asm';
import marcher from '../../../assets/programs/marcher.asm';
import pincer from '../../../assets/programs/pincer.asm';
import posse from '../../../assets/programs/posse.c';
import rover from '../../../assets/programs/rover.asm';
import scout from '../../../assets/programs/scout.asm';
import sneak from '../../../assets/programs/sneak.asm';
import spinner from '../../../assets/programs/spinner.asm';
import stalker from '../../../assets/programs/stalker.asm';
import type { ContentKind } from '../../engine/index.ts';
import type { ProgramText } from '../../vm/index.ts';
import type { Side } from '../rules/arena.ts';

/** An example program. `treads battle` takes its name in place of a file. */
export interface Bot extends ProgramText {
  readonly name: string;
  /** One short line for the menu. */
  readonly summary: string;
  /** For an example of the playground: what its input starts as. */
  readonly input?: string;
}

/** The content kind under which a plugin adds example programs. */
export const BOTS: ContentKind<Bot> = 'bots';

/** From the simplest to the strongest. */
export const BUILT_IN_BOTS: readonly Bot[] = [
  { name: 'spinner', summary: 'Fires and turns: a loop in three instructions.', source: spinner },
  { name: 'marcher', summary: 'Counts its steps with DJNZ to march in a square.', source: marcher },
  { name: 'scout', summary: 'Looks with SCAN and decides with CMP.', source: scout },
  { name: 'hugger', summary: 'Feels its way along the walls.', source: hugger },
  { name: 'gunner', summary: 'Reads its AMMO and HP sensors.', source: gunner },
  { name: 'rover', summary: 'Lets RAND choose its route.', source: rover },
  { name: 'stalker', summary: 'Finds the enemy with PING and a little arithmetic.', source: stalker },
  { name: 'lookout', summary: 'Checks both sides, using CALL, RET and the stack.', source: lookout },
  { name: 'sneak', summary: 'Uses MOD to take the short way, across the edge.', source: sneak },
  { name: 'hunter', summary: 'Finds its way round walls to track the enemy down.', source: hunter },
];

/** Each is the program of a whole team, of up to four tanks. */
export const TEAM_BOTS: readonly Bot[] = [
  { name: 'pincer', summary: 'For teams: shares out the lines of fire by radio.', source: pincer },
  { name: 'posse', summary: 'For teams, in C: calls for help by radio.', source: posse, syntax: 'c' },
];

/** The names of the programs that the editors hold on a first visit. */
export const OPENING_BOTS: Readonly<Record<Side, string>> = { blue: 'stalker', red: 'rover' };
