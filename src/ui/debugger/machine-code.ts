import { type Bytecode, mnemonicAt, WORDS } from '../../vm/index.ts';

/** The hexadecimal digits that each word of an instruction is shown with. */
const DIGITS = [2, 1, 4, 4];

export function hex(word: number, digits: number = 4): string {
  return (word & 0xffff).toString(16).toUpperCase().padStart(digits, '0');
}

/** An instruction's opcode, mode and two operands, in hexadecimal. */
export function wordsAt({ words }: Bytecode, address: number): string[] {
  return words.slice(address * WORDS, (address + 1) * WORDS).map((word, i) => hex(word, DIGITS[i]));
}

export function explainWords(bytecode: Bytecode, address: number): string {
  const [opcode, mode, a, b] = wordsAt(bytecode, address);
  const read = ['neither operand is', 'the first operand is', 'the second operand is', 'each operand is'][
    Number(mode)
  ];
  return [
    `Address ${address}`,
    `Opcode ${opcode}: ${mnemonicAt(bytecode, address)}`,
    `Mode ${mode}: ${read} read from a register`,
    `Operands: ${a} and ${b}`,
  ].join('\n');
}
