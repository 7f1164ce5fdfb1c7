/** A line that is written like an instruction, but is for the assembler and makes no bytecode. */
export interface Directive {
  /** As it is written in a tidy program. */
  readonly name: string;
  /** How it is written, as in `.zero N`. */
  readonly syntax: string;
  /** What must follow it, in a beginner's words. */
  readonly needs: string;
  /** How many operands it takes. By default, one or more. */
  readonly count?: number;
  readonly makesData?: true;
  readonly summary: string;
  readonly example: string;
  /** What other assemblers call it, in capitals. */
  readonly mistakenFor: RegExp;
}

export const LBL = 'LBL';

export const LBL_FORM = {
  name: LBL,
  operands: ['label'],
  core: true,
  summary: 'Mark a place to jump to. It takes no time, and can also be written "name:".',
  example: 'LBL loop',
} as const;

export const WORD: Directive = {
  name: '.word',
  syntax: '.word v, …',
  needs: 'one value or more',
  makesData: true,
  summary: 'Put numbers, constants or labels in memory, one to a word. A label before it is their address.',
  example: 'list: .word 4, 5, 6',
  mistakenFor:
    /^\.?(D[BWDQ]|DAT|DEF[BW]|DC[BWD]|DC\.[BWL]|BYTE|WORDS?|DWORD|HALF|HWORD|SHORT|INT|LONG|QUAD|FILL)$/,
};

export const ZERO: Directive = {
  name: '.zero',
  syntax: '.zero N',
  needs: 'a number of words',
  count: 1,
  makesData: true,
  summary: 'Set aside this many words of memory, each 0.',
  example: 'buffer: .zero 10',
  mistakenFor: /^\.?(SPACE|SKIP|RES[BWDQ]?|DS|DEFS|BLKW|BLOCK|ZEROE?S?)$/,
};

export const STRING: Directive = {
  name: '.string',
  syntax: '.string "text"',
  needs: 'text in double quotes',
  count: 1,
  makesData: true,
  summary: 'Put text in memory, one character to a word, with a 0 after the last.',
  example: 'greeting: .string "Hello"',
  mistakenFor: /^\.?(ASCII?Z?|STRINGZ?|STR)$/,
};

export const EQU: Directive = {
  name: '.equ',
  syntax: '.equ NAME, v',
  needs: 'a name and a value',
  count: 2,
  summary: 'Give a name to a number or a register. It takes no memory, and works anywhere in the program.',
  example: '.equ SIZE, 10',
  mistakenFor: /^(\.?(EQU|EQV|EQUIV|DEF|DEFINE|CONST|REQ)|\.SET)$/,
};

export const STACK: Directive = {
  name: '.stack',
  syntax: '.stack N',
  needs: 'a number of words',
  count: 1,
  summary: 'Make the stack this many words, in place of 32.',
  example: '.stack 200',
  mistakenFor: /^STACK$/,
};

export const DIRECTIVES: readonly Directive[] = [WORD, ZERO, STRING, EQU, STACK];

const BY_KEY = new Map(DIRECTIVES.map((directive) => [directive.name.toUpperCase(), directive]));

/** Looks up a name in capitals, with its dot. */
export function findDirective(key = ''): Directive | undefined {
  return BY_KEY.get(key);
}
