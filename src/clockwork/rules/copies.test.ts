import { describe, expect, it } from 'vitest';
import { entrants } from '../../bench/testing/entrants.ts';
import { translateProgram } from '../../compiler/index.ts';
import { LADDER, LESSONS } from '../../tanks/index.ts';
import { fingerprintOf } from '../../tanks/likeness/index.ts';
import {
  DISGUISES,
  mirrored,
  TERRIER_IN_C,
  withOpeningMove,
  withWastedTurns,
} from '../../tanks/likeness/testing/disguises.ts';
import { OWN_WORK } from '../../tanks/likeness/testing/own-work.ts';
import { language } from '../../vm/testing/assembling.ts';
import { copiedBots, SHORT } from './copies.ts';
import { compileForDuel, duelRuleset } from './duels.ts';

const REFUSED = LADDER.map((bot) => ({ ...bot, code: compileForDuel(bot) }));
const sizeOf = (code) => fingerprintOf(code, language.set).size;
const missed = (bots, disguise) =>
  bots.filter(({ name, code }) => !copiedBots(disguise(code)).includes(name)).map(({ name }) => name);

describe('a copy is traced to its bot', () => {
  it.each(Object.entries(DISGUISES))('with %s', (_, disguise) => {
    expect(missed(REFUSED, disguise)).toEqual([]);
  });

  // These change what it does, which makes another program of a short one.
  it.each([
    ['an opening move', 6, withOpeningMove],
    ['left for right', SHORT, mirrored],
    ['wasted turns', SHORT, withWastedTurns],
  ])('with %s, if that has %i runs or more', (_, size, disguise) => {
    const long = REFUSED.filter(({ code }) => sizeOf(code) >= size);
    expect(long.length).toBeGreaterThan(7);
    expect(missed(long, disguise)).toEqual([]);
  });

  it('when it is put into C, and when that is compiled', () => {
    const { bytecode, compiled } = translateProgram({ source: TERRIER_IN_C, syntax: 'c' }, language);
    const again = compileForDuel({ name: 'compiled', source: compiled.assembly });
    expect([copiedBots(bytecode), copiedBots(again)]).toEqual([['terrier'], ['terrier']]);
  });
});

it.each([
  [
    "the lessons' solutions",
    duelRuleset()
      .content(LESSONS)
      .map(({ name, solution, syntax }) => ({ name, source: solution, syntax })),
  ],
  ['programs that students write', OWN_WORK],
  ["a class's entries", entrants(200).map((source) => ({ name: source, source }))],
])('%s are not copies', (_, programs) => {
  expect(programs.length).toBeGreaterThan(7);
  const found = programs.map((program) => [program.name, copiedBots(compileForDuel(program))]);
  expect(found.filter(([, bots]) => bots.length > 0)).toEqual([]);
});
