import { type Bytecode, mnemonicAt } from './bytecode.ts';

/** The ways to halt with `END`: past the last instruction, by `HALT`, or by `IN` with no input. */
export type ProgramEnd = 'end' | 'halt' | 'input';

/** For a CPU that has halted with `END`. `address` is its PC, or where there is never any input, its latest instruction. */
export function programEndAt(bytecode: Bytecode, address: number): ProgramEnd {
  const mnemonic = mnemonicAt(bytecode, address);
  if (mnemonic === 'HALT') return 'halt';
  return mnemonic === 'IN' ? 'input' : 'end';
}
