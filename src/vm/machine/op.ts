/** The cases of the CPU's loop. They are not opcodes: the linker picks one by an instruction and its operands. */
// biome-ignore lint/suspicious/noConstEnum: the bundler inlines these, which makes the loop's switch a jump table
export const enum Op {
  SET,
  ADD,
  SUB,
  MUL,
  DIV,
  MOD,
  AND,
  OR,
  XOR,
  NOT,
  SHL,
  SHR,
  SAR,
  CMP,
  LOAD,
  STORE,
  PUSH,
  POP,
  /** `SET`, `ADD` and `SUB` with SP. */
  SET_SP,
  ADD_SP,
  SUB_SP,
  /** `JMP` to a label, and the conditional jumps. */
  JUMP,
  JUMP_TO_REGISTER,
  DJNZ,
  CALL,
  RET,
  IRET,
  /** Any instruction that has a `run`, and an action that has none. */
  RUN,
  /** Any instruction that reads a sensor. */
  SENSE,
  /** Follows the last instruction, so the loop needs no test for the end. */
  END,
}
