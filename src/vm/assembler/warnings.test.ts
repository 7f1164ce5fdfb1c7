import { expect, it } from 'vitest';
import { assemble } from '../index.ts';
import { applyFix, language } from '../testing/assembling.ts';

const lines = (source) => source.replaceAll(' / ', '\n');

it.each([
  ['a: FIRE / JMP a / MOV_F / MOV_B', 3, 'can never run'],
  ['CALL a / MOV_F / a: FIRE / JMP a', 2, 'can never run'],
  ['a: ADD R0, 1 / JMP a', 2, 'no action'],
  ['MOV_F / a: CMP R0, 1 / JE a / JMP a', 4, 'no action'],
  ['a: CALL sum / JMP a / sum: ADD R0, 1 / RET', 2, 'no action'],
  ['a: SCAN R0, R1 / JE a / FIRE', 2, 'Put a CMP before it'],
  ['a: SCAN R0, R1 / JNE a / CMP R1, 2 / JMP a', 2, 'Put a CMP before it'],
  ['a: MOV_F / DJNZ R0, a', 2, 'R0 is not set'],
  ['SET R1, 3 / a: MOV_F / DJNZ R0, a / SET R0, 3', 3, 'R0 is not set'],
  ['a: MOV_F / DJNZ R0, a / SET R0, 3 / JMP a', 2, 'R0 is not set'],
  ['MOV_F / FIRE:', 2, 'remove the colon'],
  ['MOV_F; FIRE', 1, 'this FIRE never runs'],
  ['MOV_F; MOV_F; MOV_F', 1, 'this MOV_F never runs'],
  ['a: FIRE ; JMP a', 1, 'this JMP never runs'],
])('warns of %j', (source, line, words) => {
  const { bytecode, diagnostics } = assemble(lines(source), language);
  expect(bytecode).toBeDefined();
  expect(diagnostics).toMatchObject([{ severity: 'warning', line, message: expect.stringContaining(words) }]);
});

it.each([
  'SET R0, 3 / a: DJNZ R0, a',
  'a: CMP AMMO, 1 / JNE a / FIRE',
  'a: CALL act / JMP a / act: MOV_F / RET',
  'a: CALL test / JE a / FIRE / JMP a / test: CMP R0, 1 / RET',
  'CALL idle / CMP R0, 0 / CALL idle / JE end / FIRE / JMP end / idle: NOP / RET / end:',
  'CALL count / a: MOV_F / DJNZ R2, a / JMP end / count: RAND R2, 4 / RET / end:',
  'SCAN R0, R1 / a: MOV_F / DJNZ R0, a / b: NOP / DJNZ ACC, b',
  'PUSH 3 / RET / NOP / FIRE',
  'JMP fire / fire: FIRE',
  'scan: SCAN R0, R1',
  'FIRE ; fire',
  'NOP ; wait',
  'mov_f ; wait',
  'fire: / FIRE',
  'fire: / ; at will / ; and often / FIRE',
  'MOV_F ; fire when ready',
  'MOV_F ; call home',
  '; FIRE',
  'MOV_F;',
])('has nothing to say of %j', (source) => {
  expect(assemble(lines(source), language).diagnostics).toEqual([]);
});

it.each([
  ['FIRE:', 'FIRE'],
  ['FIRE： MOV_F', 'FIRE\n MOV_F'],
  ['MOV_F; FIRE', 'MOV_F\nFIRE'],
])('fixes %j', (source, fixed) => {
  expect(applyFix(source, assemble(source, language).diagnostics[0].fix)).toBe(fixed);
});
