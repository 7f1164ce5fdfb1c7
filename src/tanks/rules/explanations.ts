// The rules in a beginner's words, for the screen and the command line alike.
import { DEFAULT_STACK_SIZE, type Halt, type ProgramEnd, type Syntax } from '../../vm/index.ts';
import { COLOURS, type Side } from './arena.ts';
import type { TurnError } from './language.ts';
import type { MatchResult } from './match.ts';
import { hasTeams, TANK_NAMES, teamLetter } from './tank-names.ts';

export const SIDE_NAMES: Readonly<Record<Side, string>> = { blue: 'Blue', red: 'Red' };

export const ERROR_HELP: Readonly<Record<TurnError, string>> = {
  WALL: 'A wall is in the way, so the tank stayed put. SCAN tells you how far the next wall is.',
  TANK: 'Another tank is in the way, so this one stayed put.',
  AMMO: 'The last bullet is still in flight, so the turn was wasted. AMMO is 1 when you can fire.',
  LOOP: '50 instructions ran with no action, so the tank waited. A loop needs an action such as MOV_F.',
  STACK:
    'The stack was full or empty, or held no address for RET. Pair each PUSH with a POP, and each CALL with a RET, and give a recursion a way to end.',
  DIV0: 'DIV and MOD cannot divide by 0. Check the value with CMP first.',
  ADDR: 'An address was outside memory, which is 0 to 4095, or a jump through a register led outside the program.',
};

/** The instruction that had a fault, and its program. */
export interface FaultSite {
  readonly mnemonic?: string;
  readonly stackSize?: number;
  readonly syntax?: Syntax;
}

/** More exact than `ERROR_HELP`, and true of C too. */
export function faultHelp(fault: Exclude<Halt, 'END'>, site: FaultSite): string {
  if (fault === 'STACK') return stackHelp(site);
  return fault === 'DIV0' ? 'The program divided by 0.' : ERROR_HELP.ADDR;
}

function stackHelp({ mnemonic, stackSize = DEFAULT_STACK_SIZE, syntax }: FaultSite): string {
  if (mnemonic === 'RET' && syntax === 'c')
    return "A call's return address has been overwritten. Look for a write past the end of an array.";
  if (mnemonic === 'POP') return 'The stack is empty, so there is nothing to POP.';
  if (mnemonic === 'RET')
    return 'The top of the stack is not an address that RET can go back to. Pair each PUSH with a POP, and each CALL with a RET.';
  const size = `${stackSize.toLocaleString('en')} ${stackSize === 1 ? 'word' : 'words'}`;
  const more =
    stackSize === DEFAULT_STACK_SIZE ? ' If it needs more room, add a line such as .stack 500' : '';
  if (mnemonic === 'PUSH' || mnemonic === 'CALL' || mnemonic === 'SUB')
    return `The stack is full, at ${size}. Look for a recursion that never ends.${more}`;
  return `SP would have left the stack, which holds ${size}.${more}`;
}

export const HALT_HELP: Readonly<Record<ProgramEnd | Exclude<Halt, 'END'>, string>> = {
  end: 'ran past the end of its program. A JMP back to a label would keep it going.',
  halt: 'ended its program with HALT.',
  input: 'halted at IN, since there is no input in a match.',
  STACK: 'halted on a stack fault (ERR: STACK).',
  DIV0: 'halted when it divided by 0 (ERR: DIV0).',
  ADDR: 'halted on an address that does not exist (ERR: ADDR).',
};

export interface Verdict {
  /** "Blue wins", or "Draw". */
  readonly headline: string;
  readonly why: string;
  /** A sentence for each tank that halted. */
  readonly notes: readonly string[];
}

export function verdictOf(result: MatchResult): Verdict {
  const { winner, tanks } = result;
  const first = (COLOURS as readonly string[]).indexOf(winner);
  const name = first >= 0 && hasTeams(tanks) ? `Team ${teamLetter(tanks[first].team)}` : TANK_NAMES[first];
  return {
    headline: winner === 'draw' ? 'Draw' : `${name} wins`,
    why: result.why ?? whyItEnded(result, name, tanks[first]?.team),
    notes: tanks.flatMap(({ haltReason, programEnd = 'end' }, tank) =>
      haltReason ? `${TANK_NAMES[tank]} ${HALT_HELP[haltReason === 'END' ? programEnd : haltReason]}` : [],
    ),
  };
}

function whyItEnded({ winner, reason, tanks, turns }: MatchResult, name: string, winners?: number): string {
  const turn = turns.toLocaleString('en');
  const isDuel = tanks.length === 2;
  const [most, next = 0, ...rest] = [...new Set(tanks.map(({ team }) => team))]
    .map((team) => tanks.reduce((sum, tank) => sum + (tank.team === team ? tank.hp : 0), 0))
    .sort((a, b) => b - a);
  if (reason === 'destroyed') {
    if (winner === 'draw') return `${isDuel ? 'Both' : 'The last'} tanks were destroyed on turn ${turn}.`;
    const losers = TANK_NAMES.filter((_, at) => at < tanks.length && tanks[at].team !== winners);
    const lost = losers.length === 1 ? losers[0] : 'The last enemy';
    return `${lost} was destroyed on turn ${turn}. ${name} has ${most} HP left.`;
  }
  const ending =
    reason === 'halted'
      ? `${isDuel ? 'Both' : 'All the remaining'} programs had halted by turn ${turn}`
      : `Time ran out after turn ${turn}`;
  if (winner === 'draw')
    return `${ending}, with ${rest.some((hp) => hp < most) ? 'the leaders on ' : ''}${most} HP each.`;
  return `${ending}, and ${name} had more HP: ${most} to ${next}.`;
}
