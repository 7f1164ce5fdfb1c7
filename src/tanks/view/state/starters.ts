import type { Language, ProgramText, Syntax } from '../../../vm/index.ts';

/** A tank that lies in wait, in each syntax. */
export const TANK_STARTERS: Readonly<Record<Syntax, string>> = {
  asm: `; A start: it only lies in wait.
; Make it turn, move and hunt.
watch:
  SCAN R0, R1
  CMP R1, ENEMY
  JNE watch
  FIRE
  JMP watch
`,
  c: `// A start: it only lies in wait.
// Make it turn, move and hunt.
#include "tank.h"

int main(void) {
  int distance;
  while (1) {
    if (scan(&distance) == ENEMY)
      fire();
  }
}
`,
};

const STANDALONE_STARTERS: Readonly<Record<Syntax, string>> = {
  asm: `; Prints the squares of 1 to 5.
  SET R0, 1
next:
  SET R1, R0
  MUL R1, R0
  OUT R1
  ADD R0, 1
  CMP R0, 5
  JLE next
`,
  c: `// Prints the squares of 1 to 5.
#include <stdio.h>

int main(void) {
  for (int n = 1; n <= 5; n++)
    printf("%d\\n", n * n);
  return 0;
}
`,
};

/** What an editor that nobody has written in holds, after a switch to this syntax. */
export function starterFor(syntax: Syntax, { standalone }: Language): ProgramText {
  return { source: (standalone ? STANDALONE_STARTERS : TANK_STARTERS)[syntax], syntax };
}

export function isStarter({ source }: ProgramText): boolean {
  return [TANK_STARTERS, STANDALONE_STARTERS].some(({ asm, c }) => source === asm || source === c);
}
