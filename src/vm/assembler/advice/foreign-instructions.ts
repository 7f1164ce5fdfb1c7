// The instructions of MIPS, RISC-V, x86, ARM and the 6502, and the same in ours.
import type { Context, Place } from '../context.ts';
import { kindOf, rewriteCopy } from './foreign-copies.ts';
import { bracketed, isAddress, just, type Rewriting } from './rewriting.ts';

/** What has no counterpart here. Those that are marked `full` speak of more than the core. */
const NOTES: readonly { names: RegExp; note: string; full?: true }[] = [
  {
    names: /^(SYSCALL|ECALL|INT|SWI|SVC|TRAP|PRINTF|PUTS)$/,
    note: 'There are no system calls: OUT prints a number, OUTC a character, IN reads a number, and HALT stops.',
    full: true,
  },
  { names: /^(XCHG|SWAP|SWP)$/, note: 'Swap two registers through a third, with three SETs.' },
  { names: /^(TEST|TST|SLT[IU]*|SEQ|SNE|SGT|CMN)$/, note: 'Compare with CMP, and then jump on the result.' },
  { names: /^(MFLO|MFHI)$/, note: 'A result goes straight into the first register of its instruction.' },
  {
    names: /^(CLC|SEC|ADC|SBB|SBC)$/,
    note: 'There is no carry flag. Use ADD or SUB, which put an overflow in ACC.',
  },
  {
    names: /^(ENTER|LEAVE)$/,
    note: 'There is no frame pointer. Make room with SUB SP, 2, reach it as [SP + 1], and free it with ADD SP, 2.',
    full: true,
  },
];

export function noteOn(key: string, { language }: Context): string | undefined {
  return NOTES.find(({ names, full }) => names.test(key) && !(full && language.core))?.note;
}

const SUMS: Readonly<Record<string, RegExp>> = {
  ADD: /^ADD(I|U|IU|S|L|W|Q|IW)?$/,
  SUB: /^SUB(I|U|IU|S|L|W|Q)?$/,
  MUL: /^(I?MUL[ISU]?|MULTU?)$/,
  DIV: /^([ISU]?DIV|DIVU)$/,
  MOD: /^(MOD|REMU?)$/,
  AND: /^AND[IS]?$/,
  OR: /^OR[IR]?$/,
  XOR: /^(XORI?|EOR)$/,
  SHL: /^(SHL|SLL[IV]?|LSL|SAL|ASL)$/,
  SHR: /^(SHR|SRL[IV]?|LSR)$/,
  SAR: /^(SAR|SRA[IV]?|ASR)$/,
};
const STEPS: Readonly<Record<string, string>> = {
  INC: 'ADD @, 1',
  DEC: 'SUB @, 1',
  NEG: 'MUL @, -1',
  CLR: 'SET @, 0',
};
const CONDITIONS: Readonly<Record<string, string>> = {
  EQ: 'JE',
  NE: 'JNE',
  LT: 'JL',
  LE: 'JLE',
  GT: 'JG',
  GE: 'JGE',
};

/** The 6502 names its register in the mnemonic. */
const REGISTERS_6502: Readonly<Record<string, string>> = { A: 'R0', X: 'R1', Y: 'R2' };

/** `typed` are the operands as they were written, and `operands` the same in our forms. */
export function rewriteInstruction(
  place: Place,
  typed: readonly string[],
  operands: readonly string[],
  context: Context,
): Rewriting | undefined {
  const { key } = place.mnemonic;
  const rewriting =
    rewriteCopy(key, typed, operands, (operand) => kindOf(operand, place, context)) ??
    rewriteJump(key, operands) ??
    rewrite6502(key, typed, operands) ??
    rewriteSum(key, operands);
  if (rewriting || !context.language.set.find(key)) return rewriting;
  const [first = '', second = ''] = operands;
  if (key === 'ON' && context.language.set.events.some(({ name }) => name === second.toUpperCase())) {
    return { ...just(`ON ${second}, ${first}`), note: 'The event comes first.' };
  }
  if (/^(PUSH|POP)$/.test(key) && first.startsWith('{')) {
    const lines = first.split(/[,-]/).map((register) => `${key} ${register.replace(/[{} ]/g, '')}`);
    return { lines, note: 'POP them in the opposite order to PUSH.', isGuess: true };
  }
  return throughRegister(key, operands) ?? just(`${key} ${operands.join(', ')}`);
}

function rewriteJump(key: string, operands: readonly string[]): Rewriting | undefined {
  const label = operands.at(-1) ?? '';
  const count = operands.length;
  const isLink = /^(\$?RA|LR|\$31)$/i.test(label);
  if ((/^(JR|BX)$/.test(key) && isLink) || (/^(RTS|BLR)$/.test(key) && count === 0)) return just('RET');
  if (/^(B|J|JR|BX|BR|JP|RJMP)$/.test(key) && count === 1) return just(`JMP ${label}`);
  if (/^(JALR?|BLX?|JSR|RCALL)$/.test(key) && count > 0) return just(`CALL ${label}`);
  if (key === 'LOOP' && count === 1) return { ...just(`DJNZ R0, ${label}`), isGuess: true };

  const [, condition = '', zero] =
    /^[BJ]\.?(EQ|NE|LT|LE|GT|GE)(Z?)$/.exec(key.replace(/^CB(N?)Z$/, (_, not) => (not ? 'BNEZ' : 'BEQZ'))) ??
    [];
  const jump = `${CONDITIONS[condition]} ${label}`;
  if (!condition || count === 0) return undefined;
  if (count === 1) return just(jump);
  return count === (zero ? 2 : 3)
    ? { lines: [`CMP ${operands[0]}, ${zero ? 0 : operands[1]}`, jump] }
    : undefined;
}

function rewrite6502(
  key: string,
  typed: readonly string[],
  operands: readonly string[],
): Rewriting | undefined {
  const [, verb, name] = /^(LD|ST|IN|DE|CP)([AXY])$/.exec(key) ?? [];
  if (!verb) return undefined;
  const register = REGISTERS_6502[name];
  const isValue = typed.at(0)?.startsWith('#');
  const address = bracketed(
    operands.map((operand) => REGISTERS_6502[operand.toUpperCase()] ?? operand).join(' + ') || '100',
  );
  const line = {
    LD: isValue ? `SET ${register}, ${operands[0]}` : `LOAD ${register}, ${address}`,
    ST: `STORE ${address}, ${register}`,
    IN: `ADD ${register}, 1`,
    DE: `SUB ${register}, 1`,
    CP: `CMP ${register}, ${operands.at(0) ?? 0}`,
  }[verb];
  return line ? { lines: [line], note: `${register} stands for ${name}.`, isGuess: true } : undefined;
}

function rewriteSum(key: string, operands: readonly string[]): Rewriting | undefined {
  const [to, first, second] = operands;
  if (Object.hasOwn(STEPS, key) && operands.length === 1) {
    const [name, , value] = STEPS[key].split(' ');
    return throughRegister(name, [to, value]) ?? just(`${name} ${to}, ${value}`);
  }
  const name = Object.keys(SUMS).find((ours) => SUMS[ours].test(key));
  if (!name || operands.length < 2 || operands.length > 3) return undefined;
  if (operands.length === 2) return throughRegister(name, operands) ?? just(`${name} ${to}, ${first}`);

  // With our own mnemonic, three operands may as well be three things to add up.
  const how = {
    note: 'The result goes in the first register, which also gives the first value.',
    isGuess: key === name,
  };
  const isSame = (a: string, b: string): boolean => a.toUpperCase() === b.toUpperCase();
  if (isSame(to, first)) return { lines: [`${name} ${to}, ${second}`], ...how };
  if (!isSame(to, second)) return { lines: [`SET ${to}, ${first}`, `${name} ${to}, ${second}`], ...how };
  if (/^(ADD|MUL|AND|OR|XOR)$/.test(name)) return { lines: [`${name} ${to}, ${first}`], ...how };
  return { lines: [`SET ACC, ${first}`, `${name} ACC, ${second}`, `SET ${to}, ACC`], ...how, isGuess: true };
}

/** For an address given to an instruction that takes none. Which register is free is a guess. */
function throughRegister(name: string, operands: readonly string[]): Rewriting | undefined {
  const address = operands.find(isAddress);
  if (!address || /^(LOAD|STORE)$/.test(name)) return undefined;
  const spare = ['R0', 'R1', 'R2'].find((register) => !operands.join().toUpperCase().includes(register));
  const reads = !/^(POP|IN|RAND|SET)$/.test(name) || address !== operands[0];
  const changes = address === operands[0] && !/^(CMP|PUSH|OUTC?|JMP|CALL|SEND)$/.test(name);
  const lines = [
    ...(reads ? [`LOAD ${spare}, ${address}`] : []),
    `${name} ${operands.map((operand) => (operand === address ? spare : operand)).join(', ')}`,
    ...(changes ? [`STORE ${address}, ${spare}`] : []),
  ];
  return { lines, note: 'Only LOAD and STORE reach memory, so this needs a free register.', isGuess: true };
}
