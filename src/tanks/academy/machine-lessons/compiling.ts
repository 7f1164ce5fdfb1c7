import type { Layout } from '../layout.ts';
import { asm, chapter, tankC } from '../lessons/writing.ts';

const hopping = (start: number, hops: number): Layout => ({
  name: `from ${start}`,
  given: { input: [start] },
  expect: { output: `${hops}` },
});

const measuring = (a: number, b: number): Layout => ({
  name: `${a} and ${b}`,
  call: { routine: 'gap', args: [a, b] },
  expect: { registers: { R0: a * a - b * b }, calls: { square: 2 } },
});

const SQUARE = asm`
  square:
    LOAD R0, [SP + 1]
    MUL R0, R0
    SET R1, 0  ; it may spoil these
    SET R2, 0
    SET R3, 0
    SET ACC, 0
    RET`;

const GAP_CALLER = asm`
  ; printf("%d\\n", gap(5, 4));
    PUSH 4
    PUSH 5
    CALL gap
    ADD SP, 2
    OUT R0
    HALT`;

export const COMPILING = chapter('Tank C', [
  {
    name: 'compiling',
    title: 'Be the compiler',
    text: [
      'Most programs are written in a language such as **C**, and a **compiler** turns them into assembly. A C program starts at `main`. `int n` makes a variable, `=` stores in it, and `;` ends each **statement**. Braces group statements together. `input()` is `IN`, and the `printf` below is `OUT`.',
      '`if` does the next statement or group only when its condition holds, and `else` when it does not. `while` does it over and over, for as long as the condition holds. `==` is “equal” and `!=` “not equal”. This counts down, and leaves out the 4:',
      {
        c: tankC`
          int main(void) {
            int n = input();
            while (n > 0) {
              if (n != 4)
                printf("%d\\n", n);
              n = n - 1;
            }
          }`,
      },
      'Both became jumps. The `if` is turned inside out: it jumps past its statement when the condition fails. The `while` has its test at the bottom, which saves a jump on each lap. And the variable is just a register.',
    ],
    picture: {
      after: 4,
      caption: 'With an `else`, the first part must end by jumping over the second.',
      parts: [
        {
          kind: 'flow',
          boxes: ['test the condition', 'the if part', 'the else part', 'carry on'],
          jumps: [
            { from: 0, to: 2, label: 'fails' },
            { from: 1, to: 3, label: 'always' },
          ],
          stops: [1],
          marked: [1, 2],
        },
      ],
    },
    task: 'Turn the C in the comments into assembly. `%` is the remainder, `/` divides and `*` multiplies. Nobody has ever proved that this loop always ends!',
    layouts: [hopping(6, 8), hopping(7, 16), hopping(27, 111), hopping(1, 0)],
    starter: asm`
      ; int n = input();
        IN R1
      ; int hops = 0;
        SET R2, 0
      ; while (n != 1) {

      ;   if (n % 2 == 0)

      ;     n = n / 2;

      ;   else

      ;     n = 3 * n + 1;

      ;   hops = hops + 1;

      ; }

      ; printf("%d\\n", hops);
        OUT R2`,
    hints: [
      'Do the `while` first. At its top go `JMP test` and `lap:`. At its closing brace go `test:`, `CMP R1, 1` and `JNE lap`.',
      '`MOD` would spoil `n`, so work out the remainder on a copy. Jump to the `else` part if it is not 0.',
      'The `if` is `SET R0, R1`, `MOD R0, 2`, `CMP R0, 0`, `JNE odd`, `DIV R1, 2`, `JMP count`, `odd:`, `MUL R1, 3`, `ADD R1, 1` and `count:`.',
    ],
    solution: asm`
        IN R1
        SET R2, 0
        JMP test
      lap:
        SET R0, R1
        MOD R0, 2
        CMP R0, 0
        JNE odd
        DIV R1, 2
        JMP count
      odd:
        MUL R1, 3
        ADD R1, 1
      count:
        ADD R2, 1
      test:
        CMP R1, 1
        JNE lap
        OUT R2`,
    par: { size: 15, steps: 1400 },
  },
  {
    name: 'compiling-calls',
    title: 'Across a call',
    text: [
      'In C, a subroutine is a **function**. `int both(int a)` takes one number and gives one back, with `return`. The compiler keeps to the calling convention that you know.',
      {
        c: tankC`
          int cost(int n) {
            return 3 * n + 1;
          }
          int both(int a) {
            int first = cost(a);
            return first + cost(9);
          }
          int main(void) {
            return both(2);
          }`,
        only: 'both',
      },
      '`first` has to outlive a call, which may spoil `R0` to `R3`. So it is kept in `R4`. But `R4` belongs to the caller, so `both` pushes it first and pops it last. That moves `SP`, and the argument is now one word further off.',
    ],
    picture: {
      after: 3,
      caption: 'The stack in your task. After `PUSH R4`, the first argument is at `[SP + 2]`.',
      parts: [
        {
          kind: 'stack',
          places: 'offsets',
          frames: [
            {
              name: 'gap',
              words: [
                [404, 'the caller’s R4'],
                [3, 'return address'],
              ],
            },
            {
              name: 'its caller',
              words: [
                [5, 'a'],
                [4, 'b'],
              ],
            },
          ],
          marked: [0],
        },
      ],
    },
    task: 'Be the compiler once more. Write `gap`, which returns `square(a) - square(b)`. It must call `square` for both, and leave `square` as it is.',
    fixed: SQUARE,
    layouts: [measuring(5, 4), measuring(2, 10), measuring(-12, 7)],
    starter: `${GAP_CALLER}\n${SQUARE}\n${asm`
      ; int gap(int a, int b) {
      gap:
      ;   return square(a) - square(b);
        LOAD R0, [SP + 1]
        PUSH R0
        CALL square
        ADD SP, 1

        RET`}`,
    hints: [
      'Keep one square in `R4` while you work out the other. Begin with `PUSH R4`, and end with `POP R4` and `RET`.',
      'With `R4` pushed, `a` is at `[SP + 2]` and `b` at `[SP + 3]`. Square `b` first, and the answer ends up in `R0` by itself.',
      'Each call is a `LOAD`, `PUSH R0`, `CALL square` and `ADD SP, 1`. After the one for `b`, write `SET R4, R0`. After the one for `a`, write `SUB R0, R4`.',
    ],
    solution: `${GAP_CALLER}\n${SQUARE}\n${asm`
      gap:
        PUSH R4
        LOAD R0, [SP + 3]
        PUSH R0
        CALL square
        ADD SP, 1
        SET R4, R0
        LOAD R0, [SP + 2]
        PUSH R0
        CALL square
        ADD SP, 1
        SUB R0, R4
        POP R4
        RET`}`,
    par: { size: 27, steps: 84 },
  },
]);
