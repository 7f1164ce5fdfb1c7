// Why a duel was lost, in a beginner's words.
import { FACINGS, type Facing } from '../../grid/index.ts';
import { counted } from '../academy/index.ts';
import { COLUMNS, type Pose } from '../rules/arena.ts';
import type { TankEvent } from '../rules/events.ts';
import { HALT_HELP } from '../rules/explanations.ts';
import type { Match, MatchResult } from '../rules/match.ts';

export const CAUSES = {
  fault: { title: 'Halted on a fault', advice: 'A tank whose program has stopped cannot fight back.' },
  halted: { title: 'The program stopped', advice: 'Keep it in a loop for the whole match.' },
  'self-hit': {
    title: 'Shot itself',
    advice: 'The arena wraps, so a miss can come round. Fire when you see the enemy.',
  },
  wall: { title: 'Stuck on a wall', advice: 'SCAN before you move, and turn when the wall is next to you.' },
  idle: { title: 'Stuck in a loop', advice: 'Every loop needs an action, such as MOV_F or ROT_R.' },
  front: { title: 'Shot from the front', advice: 'Fire sooner, or leave the line of fire.' },
  side: {
    title: 'Shot from the side',
    advice: 'Look around more often, and do not stay where you were hit.',
  },
  behind: { title: 'Shot from behind', advice: 'Turn round or move aside when your HP drops.' },
  outlasted: {
    title: 'Outlasted on HP',
    advice: 'When nobody is destroyed, more HP wins. If you are behind, go and find the enemy.',
  },
} as const;

export type Cause = keyof typeof CAUSES;

export interface Loss {
  readonly cause: Cause;
  /** The turn that shows the cause. */
  readonly turn: number;
  readonly story: string;
}

interface Hit {
  readonly turn: number;
  readonly isOwn: boolean;
  readonly from: 'front' | 'side' | 'behind';
  readonly shot: Pose;
  readonly tiles: number;
  readonly address: number;
}

/** Errors of one kind, since the tank last moved. */
interface Repeated {
  readonly since: number;
  readonly address: number;
  readonly count: number;
}

interface Account {
  readonly hits: Hit[];
  shots: number;
  halt?: { readonly turn: number; readonly address: number };
  /** As things stood at the latest hit. */
  stuck: Partial<Record<'WALL' | 'LOOP', Repeated>>;
}

/** A tank that bumps less often than this may be feeling its way. */
const STUCK_AFTER = 5;
const ORIGINS: Readonly<Record<Facing, string>> = { N: 'south', E: 'west', S: 'north', W: 'east' };
const DIRECTIONS = ['behind', 'side', 'front', 'side'] as const;
const FROM = { front: 'ahead of you', side: 'off to one side', behind: 'behind you' } as const;

function accountOf(match: Match, tank: number): Account {
  const account: Account = { hits: [], shots: 0, stuck: {} };
  const shots = new Map<number, Pose>();
  let stuck: Account['stuck'] = {};

  function hitOf({ by, bullet, at, address }: TankEvent & { type: 'hit' }, turn: number): Hit {
    const { facing } = match.board().tanks[tank];
    const shot = shots.get(bullet) ?? at;
    const across = ((at.facing === 'W' ? shot.x - at.x : at.x - shot.x) + COLUMNS) % COLUMNS;
    const from = DIRECTIONS[(FACINGS.indexOf(at.facing) - FACINGS.indexOf(facing) + 4) % 4];
    return { turn, isOwn: by === tank, from, shot, tiles: across + Math.abs(at.y - shot.y), address };
  }

  while (!match.outcome) {
    const { turn, events } = match.step();
    for (const event of events) {
      if (event.type === 'fired') shots.set(event.bullet, event.from);
      if (event.type === 'ended' || event.tank !== tank) continue;
      if (event.type === 'fired') account.shots++;
      if (event.type === 'moved') stuck = {};
      if (event.type === 'halted') account.halt = { turn, address: event.address };
      if (event.type === 'error' && (event.error === 'WALL' || event.error === 'LOOP')) {
        const { since = turn, address = event.address, count = 0 } = stuck[event.error] ?? {};
        stuck = { ...stuck, [event.error]: { since, address, count: count + 1 } };
      }
      if (event.type === 'hit') account.hits.push(hitOf(event, turn));
    }
    if (account.hits.at(-1)?.turn === turn) account.stuck = stuck;
  }
  return account;
}

function turnsOf(hits: readonly Hit[]): string {
  const turns = new Intl.ListFormat('en-GB').format(hits.map(({ turn }) => String(turn)));
  return `${hits.length === 1 ? 'turn' : 'turns'} ${turns}`;
}

function endingOf({ reason, turns, tanks }: MatchResult, tank: number): string {
  if (reason === 'destroyed') return `You were destroyed on turn ${turns}.`;
  const why = reason === 'halted' ? 'Both programs had stopped' : 'Time ran out';
  return `${why}, with your ${tanks[tank].hp} HP against ${tanks[1 - tank].hp}.`;
}

/**
 * Plays out a duel that has been started, and that `tank` loses. `lines` has the source line of each of its
 * instructions. A mistake of the program's own comes before the shots that it led to.
 */
export function explainLoss(match: Match, tank: number, lines: readonly number[]): Loss {
  const { hits, shots, halt, stuck } = accountOf(match, tank);
  const result = match.result();
  const ending = endingOf(result, tank);
  const where = (address: number): string => (lines[address] ? ` at line ${lines[address]}` : '');
  const loss = (cause: Cause, turn: number, story: string): Loss => ({
    cause,
    turn,
    story: `${story} ${ending}`,
  });

  const own = hits.filter(({ isOwn }) => isOwn);
  const theirs = hits.filter(({ isOwn }) => !isOwn);
  if (own.length > 0 && own.length >= theirs.length)
    return loss('self-hit', own[0].turn, `Your own shot${where(own[0].address)} hit you on ${turnsOf(own)}.`);

  const { haltReason, programEnd = 'end' } = result.tanks[tank];
  if (halt && haltReason && halt.turn < result.turns) {
    const help = HALT_HELP[haltReason === 'END' ? programEnd : haltReason];
    const story = `On turn ${halt.turn},${where(halt.address).replace(/.+/, '$&,')} your tank ${help}`;
    return loss(haltReason === 'END' ? 'halted' : 'fault', halt.turn, story);
  }
  if (stuck.WALL && stuck.WALL.count >= STUCK_AFTER) {
    const { since, address, count } = stuck.WALL;
    return loss('wall', since, `From turn ${since} you drove into a wall ${count} times${where(address)}.`);
  }
  if (stuck.LOOP && stuck.LOOP.count >= STUCK_AFTER) {
    const { since, address, count } = stuck.LOOP;
    return loss(
      'idle',
      since,
      `From turn ${since} a loop${where(address)} took no action for ${count} turns.`,
    );
  }

  const [first] = theirs;
  const fired = shots === 0 ? 'You never fired.' : `You fired ${counted(shots, 'shot')}.`;
  const origin = `${counted(first.tiles, 'tile')} to the ${ORIGINS[first.shot.facing]}, ${FROM[first.from]}`;
  const alsoOwn = own.length > 0 ? ` Your own shot hit you on ${turnsOf(own)}.` : '';
  const story = `You were hit on ${turnsOf(theirs)}, ${theirs.length > 1 ? 'first ' : ''}from ${origin}.${alsoOwn} ${fired}`;
  return loss(result.reason === 'destroyed' ? first.from : 'outlasted', first.turn, story);
}
