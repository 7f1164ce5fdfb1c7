import type { Layout } from '../layout.ts';
import { asm, chapter } from '../lessons/writing.ts';

const clamping = (name: string, args: readonly number[], R0: number): Layout => ({
  name,
  call: { routine: 'clamp', args },
  expect: { registers: { R0 } },
});

function inBinary(name: string, number: number): Layout {
  const output = number.toString(2);
  const expect = output.length > 1 ? { output, calls: { binary: output.length - 1 } } : { output };
  return { name, call: { routine: 'binary', args: [number] }, expect };
}

const DOORKEEPER = asm`
  secret:  .word 0
  allowed: .word 0

    CALL sign_in
    LOAD R0, [allowed]
    CMP R0, 1
    JE vault
    HALT

  sign_in:
    SUB SP, 4  ; the buffer
    SET R1, SP
    SET R2, name
  .copy:
    LOAD R0, [R2]
    CMP R0, 0
    JE .done
    STORE [R1], R0
    ADD R1, 1
    ADD R2, 1
    JMP .copy
  .done:
    ADD SP, 4
    RET

  vault:
    LOAD R0, [secret]
    OUT R0`;

export const FRAMES = chapter('Frames', [
  {
    name: 'frames',
    title: 'Arguments on the stack',
    text: [
      'The stack is the top end of memory, and it grows downward. The register `SP` points at the word that was pushed last. So `[SP + 1]` reads the one before it, with no popping.',
      'That gives any number of arguments a place. The caller pushes them, last first, and `CALL` pushes the **return address**. That word starts the call’s **frame**, with whatever the subroutine pushes on top. The arguments lie just under it, and the caller drops them afterwards by adding to `SP`.',
      'The answer comes back in `R0`. A subroutine may spoil `R0` to `R3` and `ACC`, but must leave `R4` to `R7` as it found them. Such an agreement is a **calling convention**.',
      asm`
        smaller:
          LOAD R0, [SP + 1]
          LOAD R1, [SP + 2]
          CMP R0, R1
          JLE .done
          SET R0, R1
        .done:
          RET`,
      'A label with a dot is **local** to the plain label above it, so each subroutine can have a `.done` of its own.',
    ],
    picture: {
      after: 2,
      caption: 'The stack as `clamp` begins. The first argument is always at `[SP + 1]`.',
      parts: [
        {
          kind: 'stack',
          places: 'offsets',
          frames: [
            { name: 'clamp', words: [[4, 'return address']] },
            {
              name: 'its caller',
              words: [
                [45, 'value'],
                [0, 'low'],
                [39, 'high'],
              ],
            },
          ],
          marked: [1],
        },
      ],
    },
    task: 'Write `clamp`, whose arguments are a value, a low limit and a high limit. It gives back the value, or the limit that the value has passed. The tests call it directly.',
    layouts: [
      clamping('too high', [45, 0, 39], 39),
      clamping('too low', [-7, 2, 23], 2),
      clamping('just right', [12, 5, 20], 12),
      clamping('all below 0', [-1, -30, -10], -10),
    ],
    starter: asm`
        PUSH 39  ; high
        PUSH 0   ; low
        PUSH 45  ; value
        CALL clamp
        ADD SP, 3
        OUT R0
        HALT

      clamp:
        LOAD R0, [SP + 1]

        RET`,
    hints: [
      'The low limit is at `[SP + 2]`, and the high one at `[SP + 3]`. Load them: a `POP` would take the return address.',
      'Load one limit into `R1`, and compare. If the value has passed it, copy `R1` into `R0`. Then do the same with the other.',
      'Write `LOAD R1, [SP + 2]`, `CMP R0, R1`, `JL .limit`, `LOAD R1, [SP + 3]`, `CMP R0, R1`, `JLE .done`, `.limit:`, `SET R0, R1` and `.done:`.',
    ],
    solution: asm`
        PUSH 39
        PUSH 0
        PUSH 45
        CALL clamp
        ADD SP, 3
        OUT R0
        HALT

      clamp:
        LOAD R0, [SP + 1]
        LOAD R1, [SP + 2]
        CMP R0, R1
        JL .limit
        LOAD R1, [SP + 3]
        CMP R0, R1
        JLE .done
      .limit:
        SET R0, R1
      .done:
        RET`,
    par: { size: 17, steps: 36 },
  },
  {
    name: 'recursion',
    title: 'Ask yourself',
    text: [
      'Every call has a frame of its own, so a subroutine can even call itself. That is **recursion**. It hands on a smaller job each time, and does the smallest with no call at all.',
      asm`
        sum:  ; 1 + 2 + ... + n
          LOAD R0, [SP + 1]
          CMP R0, 0
          JE .done
          SUB R0, 1
          PUSH R0
          CALL sum  ; up to n - 1
          ADD SP, 1
          LOAD R1, [SP + 1]  ; n again
          ADD R0, R1
        .done:
          RET`,
      'The inner call spoils the registers, but this call’s `n` is still safe on the stack. Frames pile up, so ask for room: `.stack 64` makes the stack 64 words, in place of 32.',
    ],
    picture: {
      caption:
        'In your task, 6 makes three calls at once, each just above its argument. The top one prints first, which gives 110.',
      parts: [
        {
          kind: 'stack',
          frames: [
            { name: 'binary(1)', words: [[10, 'return address']] },
            {
              name: 'binary(3)',
              words: [
                [1, 'for binary(1)'],
                [10, 'return address'],
              ],
            },
            {
              name: 'binary(6)',
              words: [
                [3, 'for binary(3)'],
                [2, 'return address'],
              ],
            },
            { name: 'its caller', words: [[6, 'for binary(6)']] },
          ],
          marked: [1, 3, 5],
        },
      ],
    },
    task: 'Finish `binary`, which prints its argument in binary. It prints the last bit already. Have it call itself first, for all the bits before that one.',
    layouts: [
      inBinary('six', 6),
      inBinary('thirteen', 13),
      inBinary('a long one', 20_025),
      inBinary('zero', 0),
    ],
    starter: asm`
      .stack 64
        PUSH 6
        CALL binary
        ADD SP, 1
        HALT

      binary:
      ; Are there bits before the last?

      .last:
        LOAD R0, [SP + 1]
        AND R0, 1
        ADD R0, '0'
        OUTC R0
        RET`,
    hints: [
      'Shift the argument right by 1, and you have all the bits but the last. 6 is 110, and 3 is 11.',
      'If the shift leaves 0, there is nothing to hand on, so jump to `.last`. If not, push it, call `binary`, and drop it again.',
      'Write `LOAD R0, [SP + 1]`, `SHR R0, 1`, `CMP R0, 0`, `JE .last`, `PUSH R0`, `CALL binary` and `ADD SP, 1`.',
    ],
    solution: asm`
      .stack 64
        PUSH 6
        CALL binary
        ADD SP, 1
        HALT

      binary:
        LOAD R0, [SP + 1]
        SHR R0, 1
        CMP R0, 0
        JE .last
        PUSH R0
        CALL binary
        ADD SP, 1
      .last:
        LOAD R0, [SP + 1]
        AND R0, 1
        ADD R0, '0'
        OUTC R0
        RET`,
    par: { size: 16, steps: 270 },
  },
  {
    name: 'smashing',
    title: 'One word too many',
    text: [
      'A subroutine can make room for an array in its own frame, by subtracting from `SP`. `sign_in` makes a **buffer** of four words, and copies a visitor’s name into it. It never checks that the name fits.',
      'The word after the buffer is the return address, and `RET` goes wherever that word says. So whoever chooses the name can choose what runs next. This is a **buffer overflow**, and real computers have been broken into by it for decades.',
      'The cure is a **bounds check**: before each store, make sure that the index is inside the array. Once you have seen the break-in, you will not forget to write one.',
      asm`
        buffer: .zero 4
          CMP R1, 4  ; R1 counts up from 0
          JGE full
          STORE [buffer + R1], R0
        full:`,
    ],
    picture: {
      caption: 'The copy starts at `SP` and works towards the return address. Three letters do no harm.',
      parts: [
        {
          kind: 'stack',
          places: 'offsets',
          frames: [
            {
              name: 'sign_in',
              words: [
                ["'B'", 'buffer'],
                ["'o'", 'buffer'],
                ["'b'", 'buffer'],
                [0, 'buffer'],
                [1, 'return address'],
              ],
            },
          ],
          marked: [4],
        },
      ],
    },
    task: 'You are not allowed into the vault. Change only the data at `name`, and make the program print the secret anyway.',
    fixed: DOORKEEPER,
    onlyData: true,
    layouts: [1234, 777, -4096].map((secret, index) => ({
      name: ['one secret', 'another', 'a third'][index],
      given: { memory: { secret: [secret], allowed: [0] } },
      expect: { output: `${secret}` },
    })),
    starter: `name: .string "Bob"\n\n; Leave the rest as it is.\n${DOORKEEPER}`,
    hints: [
      'Try a name of five letters, and step through it in the debugger. Watch the return address as the fifth is copied.',
      'Write the name with `.word`, and it can hold any numbers, labels too. The copy stops at the first 0.',
      'Four words that are not 0 fill the buffer. The fifth should be `vault`, and the sixth 0.',
    ],
    solution: `name: .word 1, 1, 1, 1, vault, 0\n\n${DOORKEEPER}`,
    par: { size: 19, steps: 138 },
  },
]);
