import { type Bytecode, WORDS } from '../../vm/index.ts';

/** The model's own opcodes: constants, so that its `switch` becomes a jump table. */
// biome-ignore lint/suspicious/noConstEnum: the bundler inlines these, and the baseline must be fast
export const enum Op {
  MOV_F,
  MOV_B,
  ROT_L,
  ROT_R,
  FIRE,
  SCAN,
  NOP,
  PING,
  JMP,
  CMP,
  JE,
  JNE,
  JL,
  JLE,
  JG,
  JGE,
  DJNZ,
  CALL,
  RET,
  PUSH,
  POP,
  SET,
  ADD,
  SUB,
  MUL,
  DIV,
  MOD,
  AND,
  OR,
  XOR,
  RAND,
  /** Follows the last instruction, so the inner loop needs no test for the end. */
  END,
}

const MNEMONICS =
  'MOV_F MOV_B ROT_L ROT_R FIRE SCAN NOP PING JMP CMP JE JNE JL JLE JG JGE DJNZ CALL RET PUSH POP SET ADD SUB MUL DIV MOD AND OR XOR RAND'.split(
    ' ',
  );

/** Four words an instruction, as in bytecode: opcode, mode, a, b. */
export function compile({ words, mnemonics }: Bytecode): Int32Array {
  const code = Int32Array.from([...words, Op.END, 0, 0, 0]);
  for (let at = 0; at < words.length; at += WORDS) code[at] = MNEMONICS.indexOf(mnemonics[words[at]]);
  return code;
}
