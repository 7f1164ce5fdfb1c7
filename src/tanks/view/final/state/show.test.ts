import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { translateProgram } from '../../../../compiler/index.ts';
import { InstructionSet } from '../../../../vm/index.ts';
import { paceOf, playBracket, playTie } from '../../../final/index.ts';
import { Match } from '../../../index.ts';
import { arenaWith, ruleset } from '../../../testing/matches.ts';
import { Show } from './show.ts';

vi.mock('../../tournament/state/workers.ts', () => ({}));

const arenas = [arenaWith([], { blue: { x: 5, y: 5, facing: 'E' }, red: { x: 12, y: 5, facing: 'W' } })];
const LATE_SHOTS = '; by Ann\nSET R0, 300\nwait: WAIT\nDJNZ R0, wait\nshoot: FIRE\nJMP shoot';

async function showOf(hidesNames) {
  const finalists = [LATE_SHOTS, 'HALT'].map((source, seed) => ({
    entrant: { source, ...translateProgram({ source }, { set: InstructionSet.of(ruleset) }) },
    name: `Name ${seed}`,
    alias: `Alias ${seed}`,
  }));
  const programs = finalists.map(({ entrant }) => entrant.bytecode);
  const result = playTie(new Match(ruleset), { programs, arenas, seed: 0 });
  const ties = playBracket(2, 0);
  ties.next();
  const bracket = ties.next({ winner: result.winner, byStanding: [0, 1], result }).value;
  return new Show({ ...bracket, finalists, contest: { arenas, seed: 0, core: false, ruleset } }, hidesNames);
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

it('plays a match at its pace, and shows every live turn', async () => {
  const show = await showOf(false);
  show.next();
  show.next();
  const match = show.match.value;
  const shown = [];
  match.playback.shown.subscribe(({ frame }) => shown.push(frame.turn));
  vi.advanceTimersByTime(2000);
  expect(match.stretch.value.isFast).toBe(true);
  vi.advanceTimersByTime(10_000);
  expect(match.isOver.value).toBe(true);

  const { from, to } = paceOf(show.tie.result.best.highlights).at(-2);
  expect(from).toBeGreaterThan(290);
  expect(shown.filter((turn) => turn >= from && turn <= to)).toHaveLength(to - from + 1);
});

it('takes one key through a pause, the finish and the result to the podium', async () => {
  const show = await showOf(false);
  show.goTo(2);
  const seen = [0, 1, 2, 3, 4].map(() => {
    show.next();
    return `${show.stage} ${show.match.value?.turn ?? ''}`.trim();
  });
  const finish = show.knockout.ties[0].result.best.highlights.turns - 3;
  expect(seen).toEqual(['match 1', `match ${finish}`, 'result', 'podium', 'podium']);
  show.back();
  show.back();
  expect(show.stage).toBe('versus');
  show.skip();
  expect(show.stage).toBe('result');
});

it.each([false, true])('keeps names out of a match only when they are hidden (%s)', async (hidesNames) => {
  const show = await showOf(hidesNames);
  show.goTo(2);
  expect(JSON.stringify(show.match.value.spec).includes('Ann')).toBe(!hidesNames);
  expect(show.nameOf(0)).toBe(hidesNames ? 'Alias 0' : 'Name 0');
});

it.each([
  [true, ['false,false', 'false,true', 'true,true', 'true,true']],
  [false, Array(4).fill('false,false')],
])('reveals hidden names by the one key, the champion last (%s)', async (hidesNames, expected) => {
  const show = await showOf(hidesNames);
  show.goTo(3);
  const seen = expected.map(() => {
    show.next();
    return [0, 1].map((place) => show.isRevealed(place)).join();
  });
  expect(seen).toEqual(expected);
  show.back();
  show.next();
  expect(show.isRevealed(1)).toBe(false);
});
