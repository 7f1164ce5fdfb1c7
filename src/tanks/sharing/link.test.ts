import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { translateProgram } from '../../compiler/index.ts';
import { API_VERSION } from '../../engine/index.ts';
import { InstructionSet } from '../../vm/index.ts';
import { DEFAULT_ARENA, readArenaFile, specOfMelee, tanksRuleset } from '../index.ts';
import { afterTurn, MatchRun, Recording } from '../recording/index.ts';
import { arenaWith, NamedMatch, randomMatch, ruleset } from '../testing/matches.ts';
import { encodeBytes } from './base62.ts';
import { compress } from './compression.ts';
import { encodeEnvelope } from './envelope.ts';
import { fileOf, MAX_SHARED_BYTES, makeLink, readLink, readMatchFile, SharingError } from './index.ts';
import { toSharedJson } from './shared-item.ts';

const PAGE = 'https://school.example/shared/games/';
const SEEDED = { seed: 5, numRuns: 150 };
const DUEL = {
  names: { blue: 'Zoë', red: '=1+1' },
  sources: { blue: { source: 'a: RAND R0, 9\nFIRE\nJMP a' }, red: { source: 'MOV_F ; once' } },
  arena: DEFAULT_ARENA,
  seed: 12,
  turnLimit: 40,
  core: false,
};
const MATCH = { kind: 'match', duel: DUEL };
const LINK = makeLink(ruleset, MATCH, PAGE);
const CODE_AT = LINK.lastIndexOf('/') + 1;

const bytesOf = (text) => new TextEncoder().encode(text);
const linkOf = (bytes, version = 1) => `#/shared/${encodeEnvelope({ version, body: encodeBytes(bytes) })}`;
const forged = (fields) => linkOf(compress(JSON.stringify({ ...toSharedJson(ruleset, MATCH), ...fields })));

function refusalOf(link, rules = ruleset) {
  try {
    return readLink(rules, link);
  } catch (error) {
    expect(error).toBeInstanceOf(SharingError);
    return error.message;
  }
}

function resultOf({ sources, arena, seed, turnLimit }) {
  const programs = [sources.blue, sources.red].map(
    (text) => translateProgram(text, { set: InstructionSet.of(ruleset) }).bytecode,
  );
  return new NamedMatch(ruleset).start({ programs, arena, seed, turnLimit }).result();
}

function meleeResultOf(melee) {
  const recording = new Recording(new MatchRun(ruleset, specOfMelee(melee)));
  const { result, scores } = recording.frameAt(afterTurn(melee.turnLimit));
  return { winner: result.winner, turns: result.turns, scores };
}

// People hold these links. If this fails, mend the game and leave the fixtures as they are.
it.each(readdirSync('src/tanks/sharing/fixtures'))('opens the links in %s as they first opened', (file) => {
  for (const { link, item, result } of JSON.parse(
    readFileSync(`src/tanks/sharing/fixtures/${file}`, 'utf8'),
  )) {
    const opened = readLink(ruleset, link);
    expect(opened).toMatchObject(item);
    if (result)
      expect(opened.melee ? meleeResultOf(opened.melee) : resultOf(opened.duel)).toMatchObject(result);
  }
});

describe('a whole link', () => {
  it('gives back any text exactly', () => {
    const text = fc.oneof(fc.string({ unit: 'binary' }), fc.constant('\ufeff\ud800 \r\n'));
    fc.assert(
      fc.property(text, text, (name, source) => {
        const item = { kind: 'program', name, source };
        expect(readLink(ruleset, makeLink(ruleset, item, PAGE))).toEqual(item);
      }),
      SEEDED,
    );
  });

  it.each(['', '1 2\n-3, oops'])("gives back the playground's input %j", (input) => {
    const item = { kind: 'program', name: 'a', source: 'int main(void) {}', syntax: 'c', input };
    expect(readLink(ruleset, makeLink(ruleset, item, PAGE))).toEqual(item);
  });

  it('gives back any match exactly', () => {
    fc.assert(
      fc.property(randomMatch, ({ blue, red, walls, starts, seed, turns }) => {
        const duel = {
          ...DUEL,
          sources: { blue: { source: blue }, red: { source: red } },
          arena: arenaWith(walls, starts),
          seed,
          turnLimit: turns,
        };
        expect(readLink(ruleset, makeLink(ruleset, { kind: 'match', duel }, PAGE)).duel).toEqual(duel);
      }),
      SEEDED,
    );
  });

  it('keeps the host and the path of its page, and nothing else', () => {
    expect(makeLink(ruleset, MATCH, 'http://10.0.0.2:81/a/index.html?user=me#/tanks')).toMatch(
      /^http:\/\/10\.0\.0\.2:81\/a\/index\.html#\/shared\/[A-Za-z\d]+$/,
    );
  });

  it('carries nothing of a program but its name and text', () => {
    const program = { kind: 'program', name: 'a', source: 'FIRE' };
    expect(makeLink(ruleset, { ...program, id: 'x', savedAt: 5 }, PAGE)).toBe(
      makeLink(ruleset, program, PAGE),
    );
  });

  const wrapped = (lineEnd) => LINK.replace(/.{41}/g, `$&${lineEnd}`);
  it.each([
    ['a full stop', `${LINK}.`],
    ['brackets and a sentence', `Look (${LINK}), and tell me #2 what you think`],
    ['Markdown', `[my match](${LINK})`],
    ['line breaks', wrapped('\r\n')],
    ['a quoted reply', wrapped('\n> > ')],
    ['soft line breaks', wrapped('=\r\n')],
    ['escaped line breaks', wrapped('%0D%0A%20')],
    ['invisible marks', wrapped('\u200b\u00ad')],
    ['escaped invisible marks', wrapped('%E2%80%8B')],
    ['a mail filter', `https://filter.example/?url=${encodeURIComponent(encodeURIComponent(LINK))}&data=05`],
    ['a tracker', `${LINK}?utm_source=chat`],
  ])('survives %s', (_, mangled) => {
    expect(readLink(ruleset, mangled)).toEqual(MATCH);
  });
});

describe('a spoiled link', () => {
  it('is called cut off, wherever it is cut', () => {
    for (let end = CODE_AT; end < LINK.length; end++)
      expect(refusalOf(LINK.slice(0, end))).toMatch(/cut off/);
  });

  it('never opens as something else', () => {
    const edit = fc.tuple(
      fc.integer({ min: CODE_AT, max: LINK.length - 2 }),
      fc.nat(3),
      fc.stringMatching(/^[A-Za-z\d]{0,3}$/),
    );
    fc.assert(
      fc.property(edit, ([at, dropped, added]) => {
        const altered = LINK.slice(0, at) + added + LINK.slice(at + dropped);
        fc.pre(!altered.startsWith(LINK));
        expect(refusalOf(altered)).toMatch(/altered|cut off|damaged/);
      }),
      { ...SEEDED, numRuns: 1000 },
    );
  });

  it('is refused in words even when its checksum is right', () => {
    fc.assert(
      fc.property(fc.oneof(fc.uint8Array(), fc.json().map(compress)), (bytes) => {
        expect(refusalOf(linkOf(bytes))).toMatch(/not made by this game|does not hold|empty/);
      }),
      SEEDED,
    );
  });

  it.each([
    ['no link', PAGE, /no link/],
    ['a later format', linkOf(compress('{}'), 4), /newer version/],
    ['a huge text', `#/shared/${'z'.repeat(5_000_000)}`, /too long.*32,000/],
    ['other rules', forged({ rules: '2', arena: 'round' }), /version "2" of the rules.*has version "1"/],
    ['a missing field', forged({ names: { blue: 'a' } }), /"names.red" is missing/],
    ['a bad seed', forged({ seed: -1 }), /The seed must be/],
    ['an endless match', forged({ turnLimit: 1e12 }), /The turn limit must be/],
    ['a bad arena', forged({ arena: { name: 'a', rows: [] } }), /arena is damaged.*0 rows/],
    ['a program that is not core', forged({ core: true }), /Blue's program has an error on line 1/],
    [
      'a huge program',
      forged({ kind: 'program', name: 'a', source: ' '.repeat(300_000) }),
      /256 KiB at most/,
    ],
    [
      'a huge input',
      forged({ kind: 'program', name: 'a', source: '', input: ' '.repeat(1_000_001) }),
      /1,000,000 characters at most/,
    ],
  ])('with %s says so', (_, link, message) => {
    expect(refusalOf(link)).toMatch(message);
  });

  it('stops unpacking a bomb before it reaches the end', () => {
    // Read to its end, this would be refused as cut short instead.
    const bomb = compress(' '.repeat(MAX_SHARED_BYTES + 2 ** 20)).slice(0, -40);
    expect(refusalOf(linkOf(bomb))).toMatch(/unpacks to over 4 MiB/);
  });
});

it('opens a match with a mod only where that version of the mod is', () => {
  const withMines = (version) =>
    tanksRuleset([{ id: 'mines', version, apiVersion: API_VERSION, isMod: true }]);
  const link = makeLink(withMines('2'), MATCH, PAGE);
  expect(readLink(withMines('2'), link)).toEqual(MATCH);
  for (const rules of [ruleset, withMines('1')])
    expect(refusalOf(link, rules)).toMatch(/needs a mod that you do not have: "mines" version "2"/);
});

it("does not take a screen's own plugin for a mod", () => {
  const lessons = { id: 'more:lessons', version: '1', apiVersion: API_VERSION };
  expect(readLink(ruleset, makeLink(tanksRuleset([lessons]), MATCH, PAGE))).toEqual(MATCH);
});

it("plays a match without the reader's other mods", () => {
  const [mines, fog] = ['mines', 'fog'].map((id) => ({
    id,
    version: '1',
    apiVersion: API_VERSION,
    isMod: true,
  }));
  const opened = readLink(tanksRuleset([mines, fog]), makeLink(tanksRuleset([fog]), MATCH, PAGE));
  expect(opened.ruleset.plugins).toEqual(tanksRuleset([fog]).plugins);
});

describe('a file', () => {
  it('carries a match that is too long for a link', () => {
    const noise = fc.sample(fc.uuid(), { seed: 5, numRuns: 3000 }).join('\n; ');
    const item = {
      kind: 'match',
      duel: { ...DUEL, sources: { blue: { source: `; ${noise}` }, red: { source: '' } } },
    };
    expect(() => makeLink(ruleset, item, PAGE)).toThrow(/too long for a link.*32,000/);
    expect(readMatchFile(ruleset, bytesOf(fileOf(ruleset, item).text))).toEqual(item);
  });

  it('opens as Windows saves it, and not when cut off', () => {
    const { text } = fileOf(ruleset, MATCH);
    expect(readMatchFile(ruleset, Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le'))).toEqual(
      MATCH,
    );
    expect(() => readMatchFile(ruleset, bytesOf(text.slice(0, 500)))).toThrow(/cut off/);
  });

  it('holds an arena as the command line reads it', () => {
    const { text } = fileOf(ruleset, { kind: 'arena', arena: DEFAULT_ARENA });
    expect(readArenaFile(bytesOf(text))).toEqual(DEFAULT_ARENA);
  });
});
