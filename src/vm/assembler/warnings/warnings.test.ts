import { describe, expect, it } from 'vitest';
import { assemble } from '../../index.ts';
import { applyFix, language, lines } from '../../testing/assembling.ts';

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

describe('in the full machine', () => {
  const alone = { standalone: true };
  const table = 'ways: .word one, two / IN R1 / LOAD R0, [ways + R1] / JMP R0';

  it.each([
    ['HALT / OUT 1', {}, 2, 'can never run'],
    [`${table} / one: HALT / OUT 1 / two: HALT`, alone, 6, 'can never run'],
    [`${table} / one: JE two / CMP R1, 1 / two: HALT`, alone, 5, 'Put a CMP before it'],
    [`${table} / one: DJNZ R5, one / two: SET R5, 1`, alone, 5, 'R5 is not set'],
    [`${table} / one: HALT / two: JMP two`, alone, 6, 'never end'],
    ['CALL f / there: HALT / OUT 1 / f: STORE [SP], there / RET', alone, 3, 'can never run'],
    ['SET R0, f / CALL R0 / HALT / OUT 1 / f: RET', alone, 4, 'can never run'],
    ['a: NOP / OUT 1 / JMP a', alone, 3, 'never end'],
    ['a: OUT 1 / JMP a', {}, 2, 'no action'],
    ['ON HIT, h / a: JMP a / h: ADD R0, 1 / IRET', {}, 2, 'no action'],
    ['ON HIT, h / a: NOP / JMP a / h: FIRE / RET', {}, 5, 'with IRET'],
    ['ON HIT, h / a: NOP / JMP a / h: FIRE / JMP a', {}, 1, 'never reaches an IRET'],
    ['ON HIT, h / a: NOP / JMP a / h: CALL f / JMP a / f: RET', {}, 1, 'never reaches an IRET'],
    ['ON HIT, h / NOP / h: FIRE / IRET', {}, 4, 'no interrupt before it'],
    ['ON HIT, h / a: NOP / JMP a / h: PUSH R0 / FIRE / IRET', {}, 6, 'still has 1 word'],
    ['PUSH 1 / CALL f / ADD SP, 1 / f: OUT 1 / RET', alone, 5, 'no CALL before it'],
    ['CALL f / HALT / f: SUB SP, 2 / OUT 1 / RET', alone, 5, 'still has 2 words'],
    ['LOAD R0, [4095 + 1]', {}, 1, '4096 is outside memory'],
    ['STORE [-1], 0', {}, 1, '-1 is outside memory'],
    ['LOAD R0, [total] / total:', {}, 1, 'marks code'],
    ['text: .string "a" / OUTC text', {}, 2, 'prints the address'],
    ['r4: NOP', {}, 1, 'R4 is also a register'],
    ['LBL acc', { core: true }, 1, 'ACC is also a register'],
    ['ADD R0, R0, #1', {}, 1, 'not used'],
    ['ROT_L; NOP', { core: true }, 1, 'never runs'],
    ['HALT: / OUT 1', {}, 1, 'remove the colon'],
  ])('warns of %j with %j', (source, options, line, words) => {
    const { diagnostics } = assemble(lines(source), { ...language, ...options });
    expect(diagnostics).toMatchObject([
      { severity: 'warning', line, message: expect.stringContaining(words) },
    ]);
  });

  it.each([
    ['a: IN R0 / OUT R0 / JMP a', alone],
    ['a: CALL read / JMP a / read: IN R0 / RET', alone],
    ['a: CALL f / JMP a / f: CMP R0, 1 / JE b / RET / b: HALT', alone],
    [`${table} / one: HALT / two: OUT 2`, alone],
    ['ways: .word one / CMP R1, 0 / LOAD R0, [ways] / JMP R0 / one: JE one', alone],
    ['IN R0 / ADD R0, ways / JMP R0 / ways: JMP a / JMP b / a: HALT / b: HALT', alone],
    ['SET R0, ways / ADD R0, R1 / CALL go / HALT / go: JMP R0 / ways: RET / RET', alone],
    ['SET R0, PC / ADD R0, 4 / JMP R0 / HALT / OUT 1', alone],
    ['CALL f / OUT 1 / there: HALT / f: STORE [SP], there / RET', alone],
    ['CALL f / HALT / secret: HALT / f: SUB SP, 1 / STORE [SP + 1], secret / ADD SP, 1 / RET', alone],
    ['SET R4, f / CALL R4 / JE a / a: DJNZ R1, a / HALT / f: CMP R0, 1 / SET R1, 2 / RET', alone],
    ['CALL f / OUT 1 / HALT / f: POP R7 / JMP R7', alone],
    ['PUSH back / JMP f / back: HALT / f: OUT 1 / RET', alone],
    ['CALL g / HALT / g: PUSH 1 / CALL f / RET / f: POP R3 / POP R0 / PUSH R3 / OUT R0 / RET', alone],
    ['CALL f / HALT / f: IN R0 / a: PUSH R0 / DJNZ R0, a / POP R1 / RET', alone],
    ['a: CALL f / CMP R0, 1 / JL a / JGE a / f: NOP / RET', {}],
    ['a: DJNZ R3, a', { ...alone, givenRegisters: ['R3'] }],
    ['ON HIT, h / a: JMP a / h: FIRE / IRET', {}],
    ['ON BUMP, h / a: MOV_F / JMP a / h: CALL f / IRET / f: ROT_L / RET', {}],
    ['ON HIT, h / a: NOP / JMP a / h: HALT', {}],
    ['LOAD R0, [R1 + 5000] / LOAD R0, [4095]', {}],
    ['turn: hp: NOP / halt:', {}],
    ['halt: NOP; not r0', {}],
    ['fire: .word 1', {}],
    ['r4: sp: halt: FIRE', { core: true }],
  ])('has nothing to say of %j with %j', (source, options) => {
    expect(assemble(lines(source), { ...language, ...options }).diagnostics).toEqual([]);
  });
});
