import { expect, it } from 'vitest';
import { applyFix, language } from '../vm/testing/assembling.ts';
import { translate } from './index.ts';

const programOf = (body) => `int main(void) { int r = hp(); ${body} return r; }`;
const diagnosticsOf = (source) => translate(source, { ...language, syntax: 'c' }).diagnostics;

it.each([
  ['while (r = 0) fire();', '= stores a value', 'while (r == 0) fire();'],
  ['if (r=hp()) fire();', '= stores a value', 'if (r == hp()) fire();'],
  ['if (r); fire();', 'whole body of the if', 'if (r) fire();'],
  ['while (hp() > 1); { fire(); }', 'whole body of the while', 'while (hp() > 1) { fire(); }'],
  ['int sum; sum += r; r = sum;', '"sum" is used, but never given'],
  ['int sum; sum = sum + r; r = sum;', '"sum" is used, but never given'],
  ['int *p; *p = 1;', '"p" is used, but never given'],
])('warns of %s', (body, words, fixed) => {
  const [warning, ...others] = diagnosticsOf(programOf(body));
  expect([warning.severity, warning.message, others]).toEqual([
    'warning',
    expect.stringContaining(words),
    [],
  ]);
  if (fixed) expect(applyFix(programOf(body), warning.fix)).toBe(programOf(fixed));
});

it.each([
  'while ((r = hp())) fire();',
  'while (scan(&r) != ENEMY); fire();',
  'if (r) ; else fire();',
  'int d; scan(&d); r = d;',
  'int last; while (r--) { if (r < 2) fire(); last = r; } r = last;',
  'int unused; static int count; int list[2]; count++; list[0] = 1;',
])('lets %s be', (body) => {
  expect(diagnosticsOf(programOf(body))).toEqual([]);
});
