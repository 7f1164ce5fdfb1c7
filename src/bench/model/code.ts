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
  SPOT,
  SEND,
  RECV,
  HALT,
  ON,
  IRET,
  SHL,
  SHR,
  SAR,
  NOT,
  LOAD,
  STORE,
  OUT,
  OUTC,
  IN,
  /** `SET`, `ADD` and `SUB` with SP. */
  SET_SP,
  ADD_SP,
  SUB_SP,
  /** Follows the last instruction, so the inner loop needs no test for the end. */
  END,
}

const MNEMONICS =
  `MOV_F MOV_B ROT_L ROT_R FIRE SCAN NOP PING JMP CMP JE JNE JL JLE JG JGE DJNZ CALL RET PUSH POP
  SET ADD SUB MUL DIV MOD AND OR XOR RAND SPOT SEND RECV HALT ON IRET SHL SHR SAR NOT LOAD STORE OUT OUTC IN`.split(
    /\s+/,
  );

export interface ModelProgram {
  /** Four words an instruction, as in bytecode: opcode, mode, a, b. */
  readonly code: Int32Array;
  readonly data: readonly number[];
  readonly stackSize: number;
  /** False if it never needs its memory cleared. */
  readonly loads: boolean;
}

export function compile({ words, mnemonics, data = [], stackSize = 32 }: Bytecode): ModelProgram {
  const code = Int32Array.from([...words, Op.END, 0, 0, 0]);
  let loads = data.length > 0;
  for (let at = 0; at < words.length; at += WORDS) {
    const op = MNEMONICS.indexOf(mnemonics[words[at]]);
    const movesStack = op >= Op.SET && op <= Op.SUB && words[at + 2] === 9;
    code[at] = movesStack ? op - Op.SET + Op.SET_SP : op;
    if (words[at + 1] & 8) code[at + (op === Op.LOAD ? 3 : 2)] &= 0xffff;
    loads ||= op === Op.LOAD || movesStack;
  }
  return { code, data, stackSize, loads };
}
