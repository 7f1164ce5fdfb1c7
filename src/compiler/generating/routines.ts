// What printf needs and the machine has no instruction for. A program gets only those that it uses.

/** It follows the calling convention: it takes one argument, and gives the number of characters that it printed. */
export interface Routine {
  readonly kind: 'routine';
  readonly name: string;
  readonly summary: string;
  readonly lines: readonly string[];
}

function routine(name: string, summary: string, text: string): Routine {
  return { kind: 'routine', name, summary, lines: text.split('\n').slice(1) };
}

const PRINT_STRING = `
  LOAD R0, [SP + 1]
  SET R1, R0
  JMP .test
.next:
  OUTC R2
  ADD R0, 1
.test:
  LOAD R2, [R0]
  CMP R2, 0
  JNE .next
  SUB R0, R1
  RET`;

const PRINT_NUMBER = `
  LOAD R1, [SP + 1]
  SET R0, 0
  SET R3, 0
  ; Work below 0, where -32768 fits.
  CMP R1, 0
  JL .minus
  MUL R1, -1
  JMP .split
.minus:
  OUTC '-'
  SET R0, 1
  ; Push the digits, last first.
.split:
  SET R2, R1
  MOD R2, -10
  PUSH R2
  ADD R3, 1
  SUB R1, R2
  DIV R1, 10
  CMP R1, 0
  JNE .split
  ADD R0, R3
.print:
  POP R2
  SET R1, '0'
  SUB R1, R2
  OUTC R1
  DJNZ R3, .print
  RET`;

const PRINT_HEX = `
  LOAD R1, [SP + 1]
  SET R0, 0
  ; Push the digits, last first.
.split:
  SET R2, R1
  AND R2, 15
  PUSH R2
  ADD R0, 1
  SHR R1, 4
  CMP R1, 0
  JNE .split
  SET R3, R0
.print:
  POP R2
  CMP R2, 10
  JL .digit
  ; 'a' is 39 past the one after '9'.
  ADD R2, 39
.digit:
  ADD R2, '0'
  OUTC R2
  DJNZ R3, .print
  RET`;

/** By printf's conversion. */
export const ROUTINES: Readonly<Record<'s' | 'd' | 'x', Routine>> = {
  s: routine('print_string', 'Prints a string, for %s.', PRINT_STRING),
  d: routine('print_number', 'Prints a number, for %d.', PRINT_NUMBER),
  x: routine('print_hex', 'Prints in hex, for %x.', PRINT_HEX),
};
